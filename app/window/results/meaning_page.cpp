#include "app/window/results/meaning_page.h"

#include "widgets/banner.h"
#include "widgets/figure_view.h"
#include "widgets/theme.h"

#include <QHBoxLayout>

namespace voxicon {

MeaningPage::MeaningPage(Session& session)
    : session_(session), slices_(new SliceRow(session, "meaning", false)),
      legend_(named(new FigureView, "meaningLegend", Tr::tr("Words at each colour's end"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 2);
    row->addWidget(slices_, 5);
    row->addWidget(legend_, 4);
    connect(&request_, &Runner::failed, this, [this](const Error& error) { showMessage(asSentence(error.message)); });
    connect(&request_, &Runner::aborted, this, [this] { showMessage(Tr::tr("Cancelled.")); });
    Q_EMIT session.runnerAdded(request_);
    refreshOnChange(session, this, [this] { refresh(); });
}

void MeaningPage::showEvent(QShowEvent* /*event*/) { refresh(); }

void MeaningPage::refresh() {
    if (!isVisible())
        return;
    const std::optional<ResultView> view =
        session_.outdated() ? std::nullopt : resultOnShow(session_, session_.leading());
    if (!view || !view->plan.story) {
        request_.forget();
        return showMessage(view ? whyNoStory() : Tr::tr("No scores yet."));
    }
    request_.ask(
        Subject{session_.leading().plan(), view->participant, view->model}, [this] { showMessage(Tr::tr("Working…")); },
        [this, cache = session_.cache()](const Subject& subject, const Runner::Post& post) {
            post([this, meaning = meaningMap(*subject.plan, subject.participant, subject.model, *cache)] {
                slices_->setMap(meaning.map);
                legend_->setFigure(meaningLegend(meaning));
            });
        });
}

void MeaningPage::showMessage(const QString& message) {
    slices_->setMap({});
    legend_->setFigure({.message = message});
}

} // namespace voxicon
