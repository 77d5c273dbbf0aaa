#include "app/window/detail_pane.h"

#include "app/figures/comparison_figures.h"
#include "app/figures/matrix_figures.h"
#include "app/figures/model_figures.h"
#include "app/figures/pair_figures.h"
#include "app/figures/score_figures.h"
#include "app/figures/side_figure.h"
#include "app/window/background_page.h"
#include "app/window/encoding_page.h"
#include "app/window/figure_page.h"
#include "app/window/pane_support.h"
#include "app/window/results/design_page.h"
#include "app/window/search_page.h"
#include "app/window/table_page.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>

namespace voxicon {
namespace {

std::vector<FigurePage::Plot> matrixPlots() {
    return {{.objectName = "brainMatrix",
             .name = Tr::tr("Similarity in the brain"),
             .make = brainMatrixFigure,
             .isMatrix = true},
            {.objectName = "modelMatrix",
             .name = Tr::tr("Similarity in the model"),
             .make = modelMatrixFigure,
             .isMatrix = true},
            {.objectName = "scatter", .name = Tr::tr("Brain against model"), .make = scatterFigure}};
}

std::vector<FigurePage::Plot> chancePlots() {
    return {{.objectName = "null",
             .name = Tr::tr("Null distribution"),
             .make = [](const ResultView& view) { return nullFigure(view, view.scoreRow()); }},
            {.objectName = "pooledNull",
             .name = Tr::tr("Null distribution of the pooled score"),
             .make = [](const ResultView& view) { return nullFigure(view, *view.result.groupRow()); },
             .applies = [](const ResultView& view) { return !view.participant && view.result.groupRow() != nullptr; }}};
}

QWidget* makePairsPage(Session& session) {
    const auto hasPairs = [](const Design& design) { return design.scale.isAccuracy; };
    return new BackgroundPage(session,
                              {{.objectName = "pairs",
                                .name = Tr::tr("Which stimuli get confused"),
                                .make = pairMatrixFigure,
                                .applies = hasPairs,
                                .isMatrix = true},
                               {.objectName = "categories",
                                .name = Tr::tr("Within and between categories"),
                                .make = categoryFigure,
                                .applies = hasPairs},
                               {.objectName = "pairFeatures",
                                .name = Tr::tr("Decoded features"),
                                .make = pairFeaturesFigure,
                                .applies = [](const Design& design) { return design.isRegression(); }}},
                              Tr::tr("Choose a decoding or regression analysis to see which stimuli are told apart."));
}

QWidget* makeComparePage(Session& session) {
    return new BackgroundPage(
        session,
        {{.objectName = "comparison",
          .name = Tr::tr("Which models differ"),
          .make = computeComparisonFigure,
          .applies = [](const Design&) { return true; }},
         {.objectName = "partition",
          .name = Tr::tr("Unique and shared variance"),
          .make = computePartitionFigure,
          .applies =
              [](const Design& design) {
                  return !design.scale.isAccuracy && design.models.size() > 1 &&
                         design.analysis.cells == Cells::upper && design.analysis.compare <= Compare::pearson;
              }},
         {.objectName = "reliability",
          .name = Tr::tr("Split-half reliability"),
          .make = computeReliabilityFigure,
          .applies = [](const Design& design) { return design.stimuli.repetitions[0][0].size() > 1; }}},
        {});
}

QWidget* makeMapPage(Session& session) {
    const auto always = [](const Design&) { return true; };
    return new BackgroundPage(session,
                              {{.objectName = "brainMap",
                                .name = Tr::tr("Map of the stimuli in this region"),
                                .make = brainMapFigure,
                                .applies = always},
                               {.objectName = "modelMap",
                                .name = Tr::tr("Map of the stimuli in the model"),
                                .make = modelMapFigure,
                                .applies = always}},
                              {});
}

QWidget* makeComponentsPage(Session& session) {
    return new BackgroundPage(
        session,
        {{.objectName = "byComponents",
          .name = Tr::tr("Accuracy by number of components"),
          .make = componentsFigure,
          .applies = [](const Design& design) { return !design.components.empty(); }}},
        Tr::tr("Choose a PLS analysis to see how its accuracy depends on the number of components."));
}

QWidget* makeChoosers(Session& session) {
    auto* choosers = new QWidget;
    auto* row = new QHBoxLayout(choosers);
    row->setContentsMargins(0, 0, 4, 2);
    const auto add = [&](const QString& objectName, const QString& label) {
        auto* box = named(new QComboBox, objectName, label);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(objectName == "model" ? 9 : 5);
        box->setToolTip(label);
        row->addWidget(box);
        return box;
    };
    QComboBox* analysis = add("analysis", Tr::tr("Analysis"));
    QComboBox* model = add("model", Tr::tr("Model"));
    QObject::connect(analysis, &QComboBox::activated, &session,
                     [=, &session] { session.showAnalysis(analysis->currentData().toString()); });
    QObject::connect(model, &QComboBox::activated, &session, [=, &session] {
        session.changeView([&](View& view) { view.model = model->currentData().toString(); });
    });
    refreshOnChange(session, choosers, [=, &session] {
        const View& view = session.view();
        setChoices(*analysis, namesIn(session.workspace()->study, Section::analyses), view.analyses[view.leadingChart]);
        const std::shared_ptr<const Design>& design = session.leading().design();
        const QStringList models = design ? design->modelNames() : QStringList();
        setChoices(*model, models, design ? models[design->shownModel(view.model)] : QString());
    });
    return choosers;
}

} // namespace

DetailPane::DetailPane(Session& session, QWidget* solid) {
    styleAsCard(this);
    auto* tabs = named(new QTabWidget, "details", Tr::tr("Details"));
    auto* table = new TablePage(session);
    const auto add = [&](const char* name, const QString& label, QWidget* page) {
        tabs->tabBar()->setTabData(tabs->addTab(page, label), name);
    };
    add("matrices", Tr::tr("Matrices"), new FigurePage(session, matrixPlots()));
    add("chance", Tr::tr("Chance"), new FigurePage(session, chancePlots()));
    add("design", Tr::tr("Design"), makeDesignPage(session));
    add("compare", Tr::tr("Compare"), makeComparePage(session));
    add("words", Tr::tr("Map of words"), makeMapPage(session));
    add("pairs", Tr::tr("Pairs"), makePairsPage(session));
    add("components", Tr::tr("Components"), makeComponentsPage(session));
    add("encoding", Tr::tr("Encoding"), new EncodingPage(session));
    add("searchlight", Tr::tr("Searchlight"), new SearchPage(session));
    add("sides", Tr::tr("Sides"),
        new BackgroundPage(session,
                           {{.objectName = "sides",
                             .name = Tr::tr("Left against right"),
                             .make = sideFigure,
                             .applies = [](const Design&) { return true; }}},
                           {}));
    add("3d", Tr::tr("3-D"), solid);
    add("table", Tr::tr("Table"), table);
    linkTabs(*tabs->tabBar(), session, &View::page);
    tabs->setCornerWidget(makeChoosers(session));
    Q_EMIT session.runnerAdded(table->runner());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->addWidget(tabs);
}

} // namespace voxicon
