#include "app/window/results/design_page.h"

#include "app/figures/design_figures.h"
#include "app/figures/matrix_figures.h"
#include "app/window/results/background_page.h"
#include "app/window/shell/pane_support.h"
#include "core/methods/nulls/verdict.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

namespace voxicon {
namespace {

QString verdictOn(const std::optional<ResultView>& view) {
    return view ? designVerdict(view->plan, view->model, view->participant) : QString();
}

QString briefVerdict(const ResultView& view) {
    if (view.plan.story)
        return view.plan.analysis.interleave ? Tr::tr("These folds share their noise")
                                             : Tr::tr("Whole stretches are held out");
    const Resemblance& resemblance = view.plan.checks[view.model].of(view.participant);
    const auto lacksOrder = [&](int person) {
        return view.participant.value_or(person) == person && !view.plan.schedules[person].knowsOrder();
    };
    if (resemblance.blind)
        return Tr::tr("The design cannot tell this model from noise");
    if (resemblance.any())
        return std::ranges::count(resemblance.found, true) == 0
                   ? Tr::tr("Design check: passed here, but not on average")
                   : Tr::tr("The design resembles this model");
    return std::ranges::any_of(indices(view.plan.participantCount()), lacksOrder)
               ? Tr::tr("Design check: the order of trials is unknown")
               : Tr::tr("Design check: passed");
}

bool checksStimuli(const AnalysisPlan& plan) { return !plan.method->fitsTrials; }

} // namespace

QWidget* makeDesignPage(Session& session) {
    auto* page = new QWidget;
    auto* verdict = named(makeLabel({}, "", true), "designVerdict", Tr::tr("Design check"));
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(0);
    verdict->setContentsMargins(12, 0, 12, 0);
    column->addWidget(verdict);
    column->addWidget(
        new BackgroundPage(session,
                           {{.objectName = "designMatrix",
                             .name = Tr::tr("Similarity in the design"),
                             .make = designMatrixFigure,
                             .applies = checksStimuli,
                             .isMatrix = true},
                            {.objectName = "checkedModel",
                             .name = Tr::tr("Similarity in the model"),
                             .make = [](const ResultView& view, Cache&) { return modelMatrixFigure(view); },
                             .applies = checksStimuli,
                             .isMatrix = true},
                            {.objectName = "resemblance",
                             .name = Tr::tr("Design against model"),
                             .make = resemblanceFigure,
                             .applies = checksStimuli}},
                           Tr::tr("A classifier is checked trial by trial: whether a class's trials follow one "
                                  "another, share runs, keep their place in a run, or differ in length or number.")),
        1);
    refreshOnChange(session, page,
                    [=, &session] { verdict->setText(verdictOn(resultOnShow(session, session.leading()))); });
    return page;
}

QWidget* makeDesignStatus(Session& session) {
    auto* button = named(new QPushButton, "designStatus", Tr::tr("Design check"));
    button->setProperty("role", "status");
    button->setCursor(Qt::PointingHandCursor);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(button, &QPushButton::clicked, &session, [&session] {
        session.changeView(
            [&](View& view) { view.page = session.workspace()->study.hasStories() ? Page::timeline : Page::design; });
    });
    refreshOnChange(session, button, [=, &session] {
        const std::optional<ResultView> view = resultOnShow(session, session.leading());
        const bool warns = view && (view->plan.checks[view->model].of(view->participant).any() ||
                                    (view->plan.story && view->plan.analysis.interleave));
        button->setEnabled(view.has_value());
        button->setText(view ? briefVerdict(*view) + " ›" : QString());
        button->setToolTip(plainTip(verdictOn(view)));
        if (button->property("warns").toBool() != warns) {
            button->setProperty("warns", warns);
            button->style()->polish(button);
        }
    });
    return button;
}

} // namespace voxicon
