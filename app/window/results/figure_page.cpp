#include "app/window/results/figure_page.h"

#include "app/window/shell/pane_support.h"
#include "widgets/figure_view.h"

#include <QHBoxLayout>

namespace voxicon {

FigurePage::FigurePage(Session& session, std::vector<Plot> plots) : session_(session), plots_(std::move(plots)) {
    setLayout(new QHBoxLayout);
    for (const Plot& plot : plots_)
        views_.push_back(addFigureView(*this, session, plot.objectName, plot.name, plot.isMatrix));
    refreshOnChange(session, this, [this] { refresh(); });
}

void FigurePage::showEvent(QShowEvent* /*event*/) { refresh(); }

void FigurePage::refresh() {
    if (!isVisible())
        return;
    const std::optional<ResultView> result = resultOnShow(session_, session_.leading());
    for (int index = 0; index < count(plots_); ++index) {
        const Plot& plot = plots_[index];
        views_[index]->setVisible(result ? !plot.applies || plot.applies(*result) : index == 0);
        if (!views_[index]->isHidden())
            showResult(*views_[index], session_, session_.leading(), plot.make);
    }
}

} // namespace voxicon
