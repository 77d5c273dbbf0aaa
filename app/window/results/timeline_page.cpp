#include "app/window/results/timeline_page.h"

#include "app/figures/brain_maps.h"
#include "app/figures/prediction_figures.h"
#include "core/data/voxel_map.h"
#include "widgets/banner.h"
#include "widgets/figure_view.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace voxicon {
namespace {

constexpr double secondsOnShow = 120;
constexpr int playingSpeed = 2;

} // namespace

TimelinePage::TimelinePage(Session& session)
    : session_(session), play_(named(new QPushButton(Tr::tr("Play")), "play", Tr::tr("Play"))),
      moment_(named(new QSlider(Qt::Horizontal), "moment", Tr::tr("Moment in the story"))),
      clock_(makeLabel({}, "muted")), words_(named(makeLabel({}, "", true), "transcript", Tr::tr("Words"))),
      chart_(named(new FigureView, "timeline", Tr::tr("Timeline"))) {
    play_->setCheckable(true);
    play_->setToolTip(Tr::tr("Move through the story at twice its speed"));
    words_->setTextFormat(Qt::RichText);
    words_->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    words_->setFixedHeight(2 * words_->fontMetrics().lineSpacing() + 4);
    words_->setToolTip(
        Tr::tr("The brain lags behind the story. The marked words are those that this moment is predicted from."));
    auto* controls = new QHBoxLayout;
    controls->addWidget(play_);
    controls->addWidget(moment_, 1);
    controls->addWidget(clock_);
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addLayout(controls);
    column->addWidget(words_);
    column->addWidget(chart_, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 2);
    row->setSpacing(4);
    row->addLayout(column, 5);
    for (int side = 0; side < count(slices_); ++side) {
        row->addWidget(slices_[side] = new SliceView(2), 2);
        slices_[side]->setObjectName(side == 0 ? "predictedBrain" : "observedBrain");
        connect(slices_[side], &SliceView::picked, this,
                [this](WorldPoint point) { session_.moveSphere(point, session_.view().radius); });
    }

    connect(moment_, &QSlider::valueChanged, this, &TimelinePage::showMoment);
    connect(chart_, &FigureView::hovered, this, [this](std::optional<QPointF> point) {
        if (point && !playing_.isActive())
            pointAt(point->x());
    });
    connect(chart_, &FigureView::clicked, this, [this](QPointF point) { pointAt(point.x()); });
    connect(play_, &QPushButton::toggled, this, [this](bool plays) {
        play_->setText(plays ? Tr::tr("Pause") : Tr::tr("Play"));
        if (plays && moment_->value() == moment_->maximum())
            moment_->setValue(0);
        plays ? playing_.start() : playing_.stop();
    });
    connect(&playing_, &QTimer::timeout, this, [this] {
        moment_->setValue(moment_->value() + 1);
        play_->setChecked(moment_->value() < moment_->maximum());
    });
    connect(&request_, &Runner::failed, this, [this](const Error& error) { showMessage(asSentence(error.message)); });
    connect(&request_, &Runner::aborted, this, [this] { showMessage(Tr::tr("Cancelled.")); });
    connect(&session, &Session::viewChanged, this, &TimelinePage::showSlices);
    Q_EMIT session.runnerAdded(request_);
    Q_EMIT session.runnerAdded(filming_);
    refreshOnChange(session, this, [this] { refresh(); });
}

void TimelinePage::showEvent(QShowEvent* /*event*/) { refresh(); }

void TimelinePage::hideEvent(QHideEvent* /*event*/) {
    play_->setChecked(false);
    request_.forget();
    filming_.forget();
}

void TimelinePage::refresh() {
    if (!isVisible())
        return;
    QString obstacle;
    const std::optional<ShownResult> shown = currentStory(session_, obstacle);
    request_.ask(
        shown, [this] { chart_->setStale(plan_ != nullptr); },
        [this, cache = session_.cache()](const ShownResult& subject, const Runner::Post& post) {
            post([this, plan = subject.plan, responses = responsesOnShow(subject.view(), *cache),
                  caption = timelineCaption(subject.view())] {
                plan_ = plan;
                responses_ = responses;
                caption_ = caption;
                chart_->setStale(false);
                moment_->setMaximum(plan->stimulusCount() - 1);
                showMoment();
            });
        });
    if (!obstacle.isEmpty())
        showMessage(obstacle);
    else if (!plan_ && request_.busy())
        showMessage(Tr::tr("Working…"));
    // While the sphere moves within its plane, the film stays.
    if (shown || !obstacle.isEmpty() || session_.outdated())
        askForFilm(shown);
}

void TimelinePage::askForFilm(const std::optional<ShownResult>& shown) {
    std::optional<FilmSubject> wanted;
    if (shown && shown->plan->scorer->problemWith(shown->choice.model).isEmpty())
        wanted = {shown->plan, shown->choice.participant, shown->choice.model, session_.view().cursor[2]};
    for (SliceView* slice : slices_)
        slice->setVisible(session_.workspace()->hasDomain());
    const auto clear = [this] {
        film_.reset();
        showSlices();
    };
    filming_.ask(session_.workspace()->hasDomain() ? wanted : std::nullopt, clear,
                 [this](const FilmSubject& subject, const Runner::Post& post) {
                     const std::vector<int> people = mapped(*subject.plan, subject.participant);
                     post([this,
                           film = std::make_shared<SliceFilm>(*subject.plan, subject.model, people, subject.height),
                           caption = captionOfMap(subject.plan->data->study, people)] {
                         film_ = film;
                         filmCaption_ = caption;
                         showSlices();
                     });
                 });
}

void TimelinePage::showMessage(const QString& message) {
    plan_.reset();
    play_->setChecked(false);
    play_->setEnabled(false);
    words_->clear();
    clock_->clear();
    chart_->setFigure({.message = message});
    chart_->setStale(false);
    showSlices();
}

void TimelinePage::pointAt(double time) {
    if (!plan_)
        return;
    const StorySamples& samples = plan_->story.value();
    moment_->setValue(std::ranges::min(indices(samples.size()), {}, [&](int sample) {
        const StorySamples::Stretch& stretch = samples.stretchOf(sample);
        const double own = stretch.timeOf(sample);
        return stretch.story == span_.story && own >= span_.from && own <= span_.to ? std::abs(own - time) : INFINITY;
    }));
}

void TimelinePage::showMoment() {
    if (!plan_)
        return;
    const int sample = moment_->value();
    const StorySamples::Stretch& stretch = plan_->story.value().stretchOf(sample);
    const double now = stretch.timeOf(sample);
    if (stretch.story != span_.story || now < span_.from || now > span_.to) {
        const double from = secondsOnShow * std::floor(now / secondsOnShow);
        span_ = {stretch.story, from, from + secondsOnShow};
    }
    Figure figure = timelineFigure(*plan_, *responses_, span_, sample);
    figure.caption = caption_;
    chart_->setFigure(std::move(figure));
    const QString story =
        clock_->fontMetrics().elidedText(plan_->data->stories[stretch.story].name, Qt::ElideMiddle, 160);
    clock_->setText(fill("%1 · %2", story, clockText(now)));
    play_->setEnabled(true);
    playing_.setInterval(qRound(1000 * stretch.tr / playingSpeed));
    showWords(*plan_, sample);
    showSlices();
}

void TimelinePage::showWords(const AnalysisPlan& plan, int sample) {
    constexpr double context = 6;
    const StorySpan heard = heardBefore(plan, sample);
    QStringList before = wordsIn(*plan.data, {heard.story, heard.from - context, heard.from});
    QStringList marked = wordsIn(*plan.data, heard);
    QStringList after = wordsIn(*plan.data, {heard.story, heard.to, heard.to + context});
    const auto isTooLong = [&] {
        return words_->fontMetrics().horizontalAdvance((before + marked + after).join(' ')) > 1.75 * words_->width();
    };
    while (isTooLong() && !(before.empty() && after.empty()))
        before.size() >= after.size() ? before.removeFirst() : after.removeLast();
    while (isTooLong() && marked.size() > 2)
        marked = QStringList{"…"} + marked.mid(2);
    const auto html = [](const QStringList& words) { return words.join(' ').toHtmlEscaped(); };
    words_->setText(fill(
        R"(<span style="color:%1">%2</span> <span style="background:%3; color:%4">%5</span> <span style="color:%1">%6</span>)",
        theme().muted.name(), html(before), theme().cautionGround.name(), theme().text.name(),
        marked.empty() ? Tr::tr("(silence)").toHtmlEscaped() : html(marked), html(after)));
}

void TimelinePage::showSlices() {
    if (!isVisible())
        return;
    const View& view = session_.view();
    const std::optional<FilmSubject>& filmed = filming_.subject();
    const bool hasFrames = film_ && filmed && filmed->plan == plan_;
    for (const SliceFilm::Side side : {SliceFilm::Side::predicted, SliceFilm::Side::observed}) {
        BrainMap map{.title = side == SliceFilm::Side::predicted ? Tr::tr("Predicted") : Tr::tr("Observed")};
        if (hasFrames) {
            map.volume = std::make_shared<Volume>(film_->frame(side, moment_->value()));
            map.scale = ColourScale::centredOn(0, film_->reach(side), Tr::tr("Signal (z)"));
            map.caption = filmCaption_;
        }
        slices_[static_cast<int>(side)]->setScene({.underlay = view.underlay,
                                                   .cursor = view.cursor,
                                                   .radius = {},
                                                   .region = {},
                                                   .map = map,
                                                   .showsLegend = true});
    }
}

} // namespace voxicon
