#include "app/window/results/background_page.h"

#include "app/window/shell/pane_support.h"
#include "widgets/banner.h"
#include "widgets/figure_view.h"
#include "widgets/theme.h"

#include <QHBoxLayout>

namespace voxicon {

BackgroundPage::BackgroundPage(Session& session, std::vector<Plot> plots, QString otherwise)
    : session_(session), plots_(std::move(plots)), otherwise_(std::move(otherwise)) {
    setLayout(new QHBoxLayout);
    for (const Plot& plot : plots_)
        views_.push_back(addFigureView(*this, session, plot.objectName, plot.name, plot.isMatrix));
    connect(&request_, &Runner::failed, this, [this](const Error& error) { showOnly(asSentence(error.message)); });
    connect(&request_, &Runner::aborted, this, [this] { showOnly(Tr::tr("Cancelled.")); });
    Q_EMIT session.runnerAdded(request_);
    refreshOnChange(session, this, [this] { refresh(); });
}

void BackgroundPage::showEvent(QShowEvent* /*event*/) { refresh(); }

void BackgroundPage::hideEvent(QHideEvent* /*event*/) { request_.forget(); }

void BackgroundPage::showOnly(const QString& message) {
    for (FigureView* view : views_) {
        view->setVisible(view == views_[0]);
        view->setFigure({.message = message});
        view->setStale(false);
    }
}

void BackgroundPage::refresh() {
    if (!isVisible())
        return;
    const std::optional<ResultView> view = resultOnShow(session_, session_.leading());
    const bool current = view && session_.leading().current() && !session_.outdated();
    const bool applies =
        view && std::ranges::any_of(plots_, [&](const Plot& plot) { return plot.applies(view->plan); });
    std::optional<Subject> subject;
    if (current && applies)
        subject = {session_.leading().plan(), view->result.region, view->participant, view->column(view->model)};
    const Runner::Work work = subject ? workFor(view.value()) : Runner::Work();
    const bool pairMoved = view && std::exchange(pair_, view->pair) != view->pair;
    const bool isNew = request_.ask(
        subject, [&] { showWaiting(subject ? &view->plan : nullptr); },
        [work](const Subject&, const Runner::Post& post) { work(post); });
    if (!applies)
        showOnly(view ? otherwise_ : Tr::tr("No scores yet."));
    else if (subject && pairMoved && !isNew) // pointing must not cancel what the figures rest on
        request_.startNext(work);
}

void BackgroundPage::showWaiting(const AnalysisPlan* plan) {
    for (int index = 0; index < count(plots_); ++index) {
        FigureView& view = *views_[index];
        view.setStale(view.figure().message.isEmpty());
        if (plan == nullptr)
            continue;
        view.setVisible(plots_[index].applies(*plan));
        if (!view.stale())
            view.setFigure({.message = Tr::tr("Working…")});
    }
}

Runner::Work BackgroundPage::workFor(const ResultView& view) {
    return
        [this, plan = session_.leading().plan(), result = view.result, choice = static_cast<const ResultChoice&>(view),
         plots = plots_, cache = session_.cache()](const Runner::Post& post) {
            for (int index = 0; index < count(plots); ++index) {
                Figure figure;
                try {
                    if (plots[index].applies(*plan))
                        figure = plots[index].make({choice, *plan, result}, *cache);
                } catch (const Error& error) {
                    figure.message = asSentence(error.message);
                }
                post([=, this] {
                    views_[index]->setFigure(figure);
                    views_[index]->setStale(false);
                });
            }
        };
}

} // namespace voxicon
