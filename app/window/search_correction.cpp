#include "app/window/search_correction.h"

#include "app/window/pane_support.h"
#include "widgets/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace voxicon {
namespace {

constexpr double patientSeconds = 30;

} // namespace

SearchCorrection::SearchCorrection(Session& session, QString mode)
    : session_(session), mode_(std::move(mode)),
      label_(named(makeLabel({}, "muted"), "correctedP", Tr::tr("The p value, corrected for the search"))),
      button_(named(new QPushButton, "correct", Tr::tr("Correct for the search"))) {
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label_, 1);
    row->addWidget(button_);
    button_->hide();
    settling_.setSingleShot(true);
    settling_.setInterval(500);
    connect(&settling_, &QTimer::timeout, this, [this] { start(false); });
    connect(button_, &QPushButton::clicked, this, [this] { start(true); });
    connect(&runner_, &Runner::failed, this, [this](const Error& error) {
        obstacle_ = error.message;
        showOutcome();
    });
    connect(&runner_, &Runner::aborted, this, [this] {
        button_->setText(Tr::tr("Compute"));
        button_->show();
        showOutcome();
    });
    Q_EMIT session.runnerAdded(runner_);
    refreshOnChange(session, this, [this] { refresh(); });
}

void SearchCorrection::refresh() {
    const std::optional<ResultView> view = resultOnShow(session_, session_.leading());
    const bool explores = session_.view().mode == mode_ && !session_.outdated();
    const Sphere* sphere = view && view->result.region.sphere ? &view->result.region.sphere.value() : nullptr;
    Search search;
    if (view && sphere != nullptr && explores && (view->result.region.name.isEmpty() || sphere->dragged))
        search = {session_.leading().design(), view->participant, sphere->radius, {view->model}, Search::usualShuffles};
    if (std::exchange(search_, search) != search) {
        runner_.cancel();
        settling_.stop();
        button_->hide();
        obstacle_ = search.design && search.design->isRegression() ? Tr::tr("there is none for regression") : QString();
        result_ = search.design ? session_.cache()->peek<SearchResult>(cacheKey(search)) : nullptr;
        if (search.design && !result_ && obstacle_.isEmpty())
            settling_.start();
    }
    showOutcome();
}

void SearchCorrection::start(bool insisted) {
    button_->hide();
    runner_.restart([this, insisted, search = search_, cache = session_.cache()](const Runner::Post& post) {
        if (const double seconds = insisted ? 0 : estimateSearch(search); seconds >= patientSeconds)
            return post([=, this] {
                button_->setText(seconds < 90 ? fill(Tr::tr("Compute (%1 s)"), qRound(seconds))
                                              : fill(Tr::tr("Compute (%1 min)"), qRound(seconds / 60)));
                button_->show();
                showOutcome();
            });
        post([this, result = cachedSearch(search, *cache)] {
            result_ = result;
            showOutcome();
        });
    });
    showOutcome();
}

void SearchCorrection::showOutcome() {
    const std::optional<ResultView> view = resultOnShow(session_, session_.leading());
    QString outcome = !obstacle_.isEmpty()  ? obstacle_
                      : button_->isHidden() ? Tr::tr("working…")
                                            : Tr::tr("not computed");
    if (result_ && view && session_.leading().design() == search_.design) {
        const ResultRow* row =
            view->participant || view->result.groupRow() == nullptr ? &view->scoreRow() : view->result.groupRow();
        const double p =
            session_.leading().stale() ? notAvailable : result_->familyWiseP(0, row->scores[view->model].statistic);
        outcome = !result_->blind.empty() ? Tr::tr("cannot tell")
                  : std::isnan(p) ? Tr::tr("n/a")
                                  : QStringList{view->design.analysis.name, view->design.models[view->model].name,
                                                view->who(*row), probabilityText("p", p)}
                                        .join(", ");
    }
    label_->setText(search_.design ? fill(Tr::tr("Search-corrected: %1"), outcome) : QString());
    label_->setToolTip(
        plainTip(label_->text() + '\n' +
                 Tr::tr("How often the best sphere anywhere scores as high with shuffled labels, or on the design's "
                        "noise. It does not cover trying other radii or models, nor other participants.")));
}

} // namespace voxicon
