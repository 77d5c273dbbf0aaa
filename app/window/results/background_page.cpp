#include "app/window/results/background_page.h"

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

    const bool applies =
        view && std::ranges::any_of(plots_, [&](const Plot& plot) { return plot.applies(view->plan); });
    const std::optional<ShownResult> subject = applies ? currentResult(session_) : std::nullopt;
    const Runner::Work work = subject ? workFor(*subject) : Runner::Work();
    const bool pairMoved = view && std::exchange(pair_, view->pair) != view->pair;
    const bool isNew = request_.ask(
        subject, [&] { showWaiting(subject ? &view->plan : nullptr); },
        [work](const ShownResult&, const Runner::Post& post) { work(post); });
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

Runner::Work BackgroundPage::workFor(const ShownResult& shown) {
    return [this, shown, plots = plots_, cache = session_.cache()](const Runner::Post& post) {
        for (int index = 0; index < count(plots); ++index) {
            Figure figure;
            try {
                if (plots[index].applies(*shown.plan))
                    figure = plots[index].make(shown.view(), *cache);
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
