#include "app/window/results/class_pages.h"

#include "app/figures/class_figures.h"
#include "app/window/results/background_page.h"
#include "app/window/results/class_chooser.h"
#include "app/window/results/slice_row.h"
#include "core/methods/classify/classification.h"
#include "widgets/banner.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace voxicon {

namespace {

bool classifies(const AnalysisPlan& plan) { return plan.figures.contains(MethodFigure::classes); }

QString whyNoClasses() { return Tr::tr("Choose a classification to see which classes are told apart."); }

/// An empty `reason` hides the offer.
void offer(Banner& banner, Session& session, const QString& reason) {
    if (banner.text() != reason || banner.isHidden() != reason.isEmpty())
        banner.showMessage(Banner::Tone::hint, reason, Tr::tr("Classify the trials"),
                           [&session] { showClassification(session); });
}

QWidget* under(Banner* banner, QWidget* body) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner);
    column->addWidget(body, 1);
    return page;
}

class PatternsPage : public QWidget {
public:
    explicit PatternsPage(Session& session)
        : session_(session), class_(named(new QComboBox, "patternClass", Tr::tr("Class"))),
          note_(makeLabel({}, "muted", true)), slices_(new SliceRow(session, "pattern", true)) {
        auto* top = new QHBoxLayout;
        top->addWidget(class_);
        top->addWidget(note_, 1);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(4, 4, 4, 2);
        column->addLayout(top);
        column->addWidget(slices_, 1);
        class_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        class_->setMinimumContentsLength(12);
        connect(class_, &QComboBox::activated, this, [this] { refresh(); });
        connect(&request_, &Runner::failed, this,
                [this](const Error& error) { note_->setText(asSentence(error.message)); });
        Q_EMIT session.runnerAdded(request_);
        refreshOnChange(session, this, [this] { refresh(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    using Subject = std::pair<ShownResult, int>;

    void refresh() {
        if (!isVisible())
            return;
        std::optional<Subject> wanted;
        const std::optional<ShownResult> shown = currentResult(session_);
        if (shown && classifies(*shown->plan)) {
            const QStringList& names = classificationOf(*shown->plan).classes().names;
            const QString chosen = class_->currentData().toString();
            setChoices(*class_, names, names.contains(chosen) ? chosen : names[0]);
            wanted = {*shown, class_->currentIndex()};
        }
        request_.ask(
            wanted, [this] { slices_->setMap({}); },
            [this, cache = session_.cache()](const Subject& subject, const Runner::Post& post) {
                post([this, map = classPatternMap(subject.first.view(), subject.second, *cache)] {
                    slices_->setMap(map);
                    slices_->zoomToMap();
                    note_->setText(
                        Tr::tr("How each voxel moves with the held-out evidence for the class (Haufe et al. 2014)."));
                });
            });
        if (shown && !wanted)
            note_->setText(whyNoClasses());
    }

    Session& session_;
    QComboBox* class_;
    QLabel* note_;
    SliceRow* slices_;
    PaneRequest<Subject> request_{Priority::visible};
};

} // namespace

QWidget* makeClassesPage(Session& session) {
    auto* body = new QWidget;
    auto* chooser = new ClassChooser(session);
    auto* row = new QHBoxLayout(body);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(chooser);
    row->addWidget(new BackgroundPage(session,
                                      {{.objectName = "confusion",
                                        .name = Tr::tr("Confusion matrix"),
                                        .make = confusionFigure,
                                        .applies = classifies},
                                       {.objectName = "byRun",
                                        .name = Tr::tr("Accuracy by run"),
                                        .make = runAccuracyFigure,
                                        .applies = classifies}},
                                      whyNoClasses()),
                   1);
    auto* banner = named(new Banner, "classesOffer", Tr::tr("Classify the trials"));
    refreshOnChange(session, body, [=, &session] {
        const bool isChosen = leadingClassification(session, session.workspace()->study) != nullptr;
        chooser->setVisible(isChosen);
        offer(*banner, session,
              isChosen ? QString()
                       : Tr::tr("A classifier tells single trials apart by their patterns, and needs no model."));
    });
    return under(banner, body);
}

QWidget* makeSeparationPage(Session& session) {
    return new BackgroundPage(session,
                              {{.objectName = "classPairs",
                                .name = Tr::tr("Each pair of classes"),
                                .make = classPairsFigure,
                                .applies = classifies},
                               {.objectName = "discriminants",
                                .name = Tr::tr("Held-out trials on the discriminants"),
                                .make = discriminantFigure,
                                .applies = classifies}},
                              whyNoClasses());
}

QWidget* makePatternsPage(Session& session) { return new PatternsPage(session); }

QWidget* withOfferToClassify(Session& session, QWidget* pairs) {
    auto* banner = named(new Banner, "pairsOffer", Tr::tr("Classify the trials"));
    refreshOnChange(session, pairs, [=, &session] {
        if (!pairs->isVisible())
            return;
        const std::optional<ResultView> view = resultOnShow(session, session.leading());
        offer(*banner, session, view ? whyClassifyInstead(*view) : QString());
    });
    return under(banner, pairs);
}

} // namespace voxicon
