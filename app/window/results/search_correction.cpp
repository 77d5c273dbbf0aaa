#include "app/window/results/search_correction.h"

#include "app/window/shell/pane_support.h"
#include "widgets/job_bar.h"
#include "widgets/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace voxicon {
namespace {

constexpr double patientSeconds = 30;

} // namespace

SearchCorrection::SearchCorrection(Session& session, Mode mode)
    : session_(session), mode_(mode),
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
    connect(&settling_, &QTimer::timeout, this, &SearchCorrection::start);
    connect(button_, &QPushButton::clicked, this, [this] {
        isInsisted_ = true;
        request_.forget();
        start();
    });
    connect(&request_, &Runner::failed, this, [this](const Error& error) {
        obstacle_ = error.message;
        showOutcome();
    });
    connect(&request_, &Runner::aborted, this, [this] {
        button_->setText(Tr::tr("Compute"));
        button_->show();
        showOutcome();
    });
    request_.neverHold();
    Q_EMIT session.runnerAdded(request_);
    refreshOnChange(session, this, [this] { refresh(); });
}

void SearchCorrection::refresh() {
    const std::optional<ResultView> view = resultOnShow(session_, session_.leading());
    const bool explores = session_.view().mode == mode_ && !session_.outdated();
    const Region region = view ? view->result.region : Region();
    Search wanted;
    if (const std::optional<double> radius = region.radius();
        view && radius && explores && (region.name.isEmpty() || region.isDragged()))
        wanted = {session_.leading().plan(), view->participant, *radius, {view->model}, Search::usualShuffles};
    if (wanted != search_) {
        search_ = wanted;
        request_.forget();
        settling_.stop();
        button_->hide();
        isInsisted_ = false;
        obstacle_ = wanted.plan && wanted.plan->refits() ? Tr::tr("none for this method") : QString();
        result_ = wanted.plan ? session_.cache()->peek<SearchResult>(cacheKey(wanted)) : nullptr;
        if (wanted.plan && !result_ && obstacle_.isEmpty())
            settling_.start();
    }
    showOutcome();
}

void SearchCorrection::start() {
    request_.ask(
        search_, [this] { button_->hide(); },
        [this, insisted = isInsisted_, cache = session_.cache()](const Search& search, const Runner::Post& post) {
            if (const double seconds = insisted ? 0 : estimateSearch(search); seconds >= patientSeconds)
                return post([=, this] {
                    button_->setText(fill(Tr::tr("Compute (%1)"), durationText(seconds)));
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
    QString outcome = obstacle_;
    if (outcome.isEmpty())
        outcome = button_->isHidden() ? Tr::tr("working…") : Tr::tr("not computed");
    if (result_ && view && session_.leading().plan() == search_.plan) {
        const ResultRow* row =
            view->participant || view->result.groupRow() == nullptr ? &view->scoreRow() : view->result.groupRow();
        const double p =
            session_.leading().stale() ? notAvailable : result_->familyWiseP(0, row->scores[view->model].statistic);
        outcome = QStringList{view->plan.analysis.name, view->plan.models[view->model].name, view->who(*row),
                              probabilityText("p", p)}
                      .join(", ");
        if (std::isnan(p))
            outcome = Tr::tr("n/a");
        if (!result_->blind.empty())
            outcome = Tr::tr("cannot tell");
    }
    label_->setText(search_.plan ? fill(Tr::tr("Search-corrected: %1"), outcome) : QString());
    label_->setToolTip(
        plainTip(label_->text() + '\n' +
                 Tr::tr("How often the best sphere anywhere scores as high with shuffled labels, or on the design's "
                        "noise. It does not cover trying other radii or models, nor other participants.")));
}

} // namespace voxicon
