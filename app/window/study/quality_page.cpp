#include "app/window/study/quality_page.h"

#include "app/window/shell/pane_support.h"
#include "core/pipeline/editing.h"
#include "core/pipeline/validation.h"
#include "widgets/banner.h"
#include "widgets/figure_view.h"
#include "widgets/slice_view.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace voxicon {

QualityPage::QualityPage(Session& session)
    : session_(session), participant_(named(new QComboBox, "qualityParticipant", Tr::tr("Participant"))),
      usesParticipant_(
          named(new QCheckBox(Tr::tr("Use this participant")), "useParticipant", Tr::tr("Use this participant"))),
      run_(named(new QComboBox, "run", Tr::tr("Run"))),
      usesRun_(named(new QCheckBox(Tr::tr("Use this run")), "useRun", Tr::tr("Use this run"))),
      note_(named(new Banner, "qualityNote", Tr::tr("Note"))) {
    styleAsCard(this);
    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel(Tr::tr("Quality"), "title"));
    for (QWidget* control : std::initializer_list<QWidget*>{participant_, usesParticipant_, run_, usesRun_})
        top->addWidget(control);
    top->addStretch();
    auto* slices = new QHBoxLayout;
    for (int index = 0; index < count(slices_); ++index) {
        slices->addWidget(slices_[index] = new SliceView(std::min(index, 2)), index == 3 ? 5 : 4);
        slices_[index]->setObjectName(fill("quality%1", index));
        connect(slices_[index], &SliceView::picked, this, [this](const WorldPoint& point) {
            cursor_ = point;
            showSlices();
        });
    }
    figures_ = {named(new FigureView, "motion", Tr::tr("Motion since the first volume")),
                named(new FigureView, "displacement", Tr::tr("Framewise displacement")),
                named(new FigureView, "design", Tr::tr("Design matrix"))};
    auto* plots = new QGridLayout;
    plots->addWidget(figures_[0], 0, 0);
    plots->addWidget(figures_[1], 1, 0);
    plots->addWidget(figures_[2], 0, 1, 2, 1);
    plots->setColumnStretch(0, 3);
    plots->setColumnStretch(1, 2);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(note_);
    column->addLayout(slices, 2);
    column->addLayout(plots, 3);
    for (QComboBox* box : {participant_, run_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &QualityPage::refresh);
    }
    connect(usesParticipant_, &QCheckBox::clicked, this, &QualityPage::useParticipant);
    connect(usesRun_, &QCheckBox::clicked, this, &QualityPage::useRun);
    connect(&request_, &Runner::failed, this,
            [this](const Error& error) { note_->showMessage(Banner::Tone::error, asSentence(error.message)); });
    connect(&session, &Session::workspaceChanged, this, &QualityPage::refresh);
    connect(&session, &Session::viewChanged, this, [this](const View& before) {
        if (const QString& name = session_.view().participant; name != before.participant && !name.isEmpty()) {
            participant_->setCurrentText(name);
            refresh();
        }
    });
}

void QualityPage::showEvent(QShowEvent* /*event*/) { refresh(); }

void QualityPage::refresh() {
    const Study& study = session_.document().study();
    QStringList names = namesIn(study, Section::participants);
    for (const Participant& participant : study.leftOut)
        names << participant.id;
    setChoices(*participant_, names,
               names.contains(participant_->currentText()) ? participant_->currentText() : names.value(0));
    const int index = participant_->currentIndex();
    const bool used = index >= 0 && index < count(study.participants);
    usesParticipant_->setChecked(used);
    usesParticipant_->setEnabled(index >= 0);
    QStringList runs;
    if (used)
        for (int run = 1; run <= count(study.participants[index].runs); ++run)
            runs << fill(Tr::tr("Run %1"), run);
    setChoices(*run_, runs, runs.value(run_->currentIndex(), runs.value(0)));
    run_->setVisible(!runs.empty());
    usesRun_->setVisible(!runs.empty());
    usesRun_->setChecked(!runs.empty() && !study.participants[index].runs[run_->currentIndex()].exclude);

    const auto data = used && isVisible() && !session_.outdated() ? session_.workspace()->data : nullptr;
    const Patterns* patterns = data && data->patterns[index]->domain ? data->patterns[index].get() : nullptr;
    QString note;
    if (session_.outdated())
        note = Tr::tr("Working…");
    else if (index >= 0 && !used)
        note = Tr::tr("This participant is left out of every analysis.");
    else if (patterns == nullptr)
        note = Tr::tr("There are no images to look at.");
    else if (study.participants[index].lacksRegistration())
        note = Tr::tr("This participant has no way into the template's space. Give an anatomy or a transform.");
    else if (!patterns->quality)
        note = Tr::tr("Motion, design and signal show only for raw runs.");
    note_->showMessage(Banner::Tone::hint, note);
    showFigures(patterns != nullptr ? patterns->quality.get() : nullptr,
                captionFor(study, {participant_->currentText()}));
    const auto clear = [this] {
        images_ = {};
        showSlices();
    };
    request_.ask(onlyIf(patterns != nullptr, std::pair{data, index}), clear,
                 [this, cache = session_.cache()](const auto& subject, const Runner::Post& post) {
                     post([this, images = qualityImages(*subject.first, subject.second, *cache)] {
                         images_ = images;
                         cursor_ = images.edges.volume ? cursor_ : std::nullopt;
                         showSlices();
                     });
                 });
}

void QualityPage::showFigures(const Quality* quality, const QString& caption) {
    for (FigureView* view : figures_)
        view->setVisible(quality != nullptr);
    if (quality == nullptr)
        return;
    figures_[0]->setFigure(motionFigure(*quality, false, caption));
    figures_[1]->setFigure(motionFigure(*quality, true, caption));
    const auto run = std::ranges::find(quality->runs, run_->currentIndex(), &Quality::OfRun::number);
    figures_[2]->setFigure(run == quality->runs.end() ? Figure{.message = Tr::tr("This run is left out.")}
                                                      : designFigure(*run, caption));
}

void QualityPage::showSlices() {
    const WorldPoint middle =
        images_.edges.volume || !images_.mean ? WorldPoint{{-10, -20, 14}} : images_.mean->volume->grid.middle();
    for (SliceView* slice : slices_) {
        const bool isLast = slice == slices_.back();
        slice->setVisible(!isLast || images_.signalToNoise.volume);
        slice->setScene({.underlay = images_.mean,
                         .cursor = cursor_.value_or(middle),
                         .radius = {},
                         .region = {},
                         .map = isLast ? images_.signalToNoise : images_.edges,
                         .showsLegend = isLast});
    }
}

void QualityPage::useParticipant(bool used) {
    Study study = session_.document().study();
    const int index = participant_->currentIndex();
    try {
        if (used) {
            const auto entry = study.leftOut.begin() + (index - count(study.participants));
            study.participants.push_back(*entry);
            study.leftOut.erase(entry);
            validate(study);
        } else {
            study.leftOut.push_back(study.participants[index]);
            study = without(study, {.section = Section::participants, .index = index});
        }
        session_.document().edit(usesParticipant_->text(), study);
    } catch (const Error& error) {
        usesParticipant_->setChecked(!used);
        note_->showMessage(Banner::Tone::error, asSentence(error.message));
    }
}

void QualityPage::useRun(bool used) {
    Study study = session_.document().study();
    study.participants[participant_->currentIndex()].runs[run_->currentIndex()].exclude = !used;
    session_.document().edit(usesRun_->text(), study);
}

} // namespace voxicon
