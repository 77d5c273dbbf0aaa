#include "app/figures/panels.h"

#include "app/figures/anatomy.h"
#include "app/figures/brain_maps.h"
#include "app/figures/class_figures.h"
#include "app/figures/comparison_figures.h"
#include "app/figures/layer_figure.h"
#include "app/figures/matrix_figures.h"
#include "app/figures/model_figures.h"
#include "app/figures/pair_figures.h"
#include "app/figures/prediction_figures.h"
#include "app/figures/score_figures.h"
#include "app/figures/search_maps.h"
#include "app/figures/side_figure.h"
#include "app/figures/story_figures.h"
#include "app/figures/test_figures.h"
#include "core/data/voxel_map.h"
#include "core/methods/nulls/replicas.h"
#include "core/methods/partial_scores.h"
#include "core/study/inputs.h"
#include "widgets/brain/brain_figure.h"
#include "widgets/brain/surface_picture.h"

namespace voxicon {
namespace {

struct PlotKind {
    const char* name;
    const char* objectName;
    Figure (*make)(const ResultView&, Cache&);
    std::optional<MethodFigure> needs{};
};

template <Figure (*make)(const ResultView&)> Figure quick(const ResultView& view, Cache& /*cache*/) {
    return make(view);
}

Figure scoresOf(const ResultView& view, Cache& /*cache*/) {
    Figure figure = scoreFigure(view);
    figure.title = view.plan.method->label;
    return figure;
}

Figure layersOf(const ResultView& view, Cache& /*cache*/) {
    Figure figure = layerFigure(view);
    std::erase_if(figure.marks,
                  [](const Mark& mark) { return mark.shape == Mark::Shape::ring; }); // around what is selected
    return figure;
}

Figure nullOf(const ResultView& view, Cache& /*cache*/) { return nullFigure(view, view.scoreRow()); }

constexpr std::array plotKinds{PlotKind{"scores", "scores", scoresOf},
                               PlotKind{"layers", "layers", layersOf},
                               PlotKind{"null", "null", nullOf},
                               PlotKind{"brain-matrix", "brainMatrix", quick<brainMatrixFigure>},
                               PlotKind{"model-matrix", "modelMatrix", quick<modelMatrixFigure>},
                               PlotKind{"scatter", "scatter", quick<scatterFigure>},
                               PlotKind{"brain-words", "brainMap", brainMapFigure},
                               PlotKind{"model-words", "modelMap", modelMapFigure},
                               PlotKind{"comparison", "comparison", computeComparisonFigure},
                               PlotKind{"partition", "partition", computePartitionFigure, MethodFigure::partition},
                               PlotKind{"reliability", "reliability", computeReliabilityFigure, MethodFigure::trials},
                               PlotKind{"pairs", "pairs", pairMatrixFigure, MethodFigure::pairs},
                               PlotKind{"categories", "categories", categoryFigure, MethodFigure::pairs},
                               PlotKind{"components", "byComponents", componentsFigure, MethodFigure::components},
                               PlotKind{"predicted", "predicted", predictedFigure, MethodFigure::predictions},
                               PlotKind{"preferences", "preferences", preferenceFigure, MethodFigure::predictions},
                               PlotKind{"sides", "sides", sideFigure},
                               PlotKind{"confusion", "confusion", confusionFigure, MethodFigure::classes},
                               PlotKind{"delays", "delays", delayFigure, MethodFigure::stories},
                               PlotKind{"explainable", "explainable", explainableFigure, MethodFigure::stories},
                               PlotKind{"driving-words", "drivingWords", drivingWordsFigure, MethodFigure::stories}};

/// Without a name, the first.
int positionOf(const QString& name, const QStringList& names) {
    const auto position = static_cast<int>(name.isEmpty() && !names.empty() ? 0 : names.indexOf(name));
    if (position < 0)
        throw Error(fill(Tr::tr("it refers to \"%1\", but the study has only %2"), name,
                         names.empty() ? Tr::tr("none") : quotedList(names)));
    return position;
}

struct WithNulls {
    RegionResult result;
    std::size_t draws;

    [[nodiscard]] std::size_t bytes() const { return result.bytes() + draws * sizeof(float); }
};

class PanelMaker {
public:
    PanelMaker(const Workspace& workspace, const Panel& panel, Cache& cache)
        : workspace_(workspace), study_(workspace.study), panel_(panel), cache_(cache) {
        if (!workspace.data)
            throw Error(workspace.errors.at(0));
        if (!panel.participant.isEmpty() || study_.participants.size() == 1)
            choice_.participant = positionOf(panel.participant, namesIn(study_, Section::participants));
        if (panel.shows == "test" || panel.shows == "image")
            return;
        plan_ = workspace.plans[positionOf(panel.analysis, namesIn(study_, Section::analyses))];
        if (!plan_)
            throw Error(workspace.errors.at(0));
        choice_.model = panel.model.isEmpty() ? 0 : plan_->modelNamed(panel.model);
        choice_.variant = plan_->variantNear(panel.components);
        choice_.order = panel.order;
    }

    [[nodiscard]] Exportable brain() const {
        BrainScene scene = bareScene(*workspace_.data, choice_.participant, cache_);
        scene.map = styled(map(), panel_.map);
        if (panel_.brain.view == BrainView::turned && !scene.mesh)
            scene.mesh = std::make_shared<Mesh>(outlineOf(*scene.underlay));
        if (const QString obstacle = whyNoSurface(scene, panel_.brain.view);
            !obstacle.isEmpty() && panel_.brain.view != BrainView::slices && panel_.brain.view != BrainView::glass)
            throw Error(obstacle);
        if (panel_.brain.outlines)
            scene.atlas = atlas();
        return brainFigure(scene, panel_.brain);
    }

    [[nodiscard]] Figure test() const {
        const QStringList names = namesIn(study_, Section::tests);
        const std::vector<ScoreTest> tests = familyOf(study_.tests, names[positionOf(panel_.test, names)]);
        const std::vector<AnalysisResult> analyses = analysesFor(workspace_, tests, cache_);
        const TestResult result = runTests(scoreFrame(scoreSheet(analyses), analyses), tests)[0];
        if (!result.problem.isEmpty())
            throw Error(result.problem);
        QStringList subsets;
        for (const Pivot& pivot : result.pivots)
            subsets << pivot.subset;
        return TestView(result, analyses).figure(result.pivots[positionOf(panel_.subset, subsets)]);
    }

    [[nodiscard]] Figure plot() const {
        const PlotKind& kind = *std::ranges::find(plotKinds, panel_.shows, &PlotKind::name);
        if (kind.needs && !plan_->figures.contains(*kind.needs))
            throw Error(fill(Tr::tr("the analysis \"%1\" has nothing of this kind to show"), plan_->analysis.name));
        const RegionResult result = scoredRegion();
        Figure figure = kind.make({choice_, *plan_, result}, cache_);
        if (figure.exportTitle.isEmpty() && !result.region.name.isEmpty() && !panel_.shows.startsWith("model"))
            figure.exportTitle = result.region.name + " · " + figure.title;
        if (anyPart(result.region, &Region::isDragged))
            figure.caption += " · " + Tr::tr("a free sphere: p does not allow for its choice");
        return figure;
    }

private:
    [[nodiscard]] std::shared_ptr<const Cortex> cortex() const {
        return workspace_.data->patterns[mappedParticipants(*workspace_.data, choice_.participant).at(0)]->cortex();
    }

    [[nodiscard]] BrainMap map() const {
        if (panel_.shows == "image") {
            if (!panel_.image)
                throw Error(fill(Tr::tr("\"%1\" is missing"), QString("image")));
            return imageMap(panel_.image, cortex(), cache_);
        }
        if (panel_.shows == "regions")
            return regionMap(analyseAll(plan_, cache_), choice_, cache_);
        if (panel_.shows != "searchlight")
            return mapOfVoxels(panel_.shows, *plan_, choice_, cache_);
        const auto [search, choice] = requestFor(plan_, choice_, panel_.search);
        return pictureOf(search, *cachedSearch(search, cache_), choice).map;
    }

    /// That of the study's first region which has one, or else AAL.
    [[nodiscard]] std::shared_ptr<const AtlasData> atlas() const {
        const auto own =
            std::ranges::find_if(study_.regions, [](const Region& region) { return region.atlas.has_value(); });
        const Participant& drawn = study_.participants[mappedParticipants(*workspace_.data, choice_.participant).at(0)];
        if (own == study_.regions.end() && drawn.lacksRegistration())
            throw Error(notInTemplateSpace().problem);
        return loadAtlas(own == study_.regions.end() ? Atlas{.bundled = BundledAtlas::aal} : own->atlas.value(), cache_,
                         drawn, cortex());
    }

    [[nodiscard]] Region region() const {
        if (panel_.at && panel_.region.isEmpty())
            return *panel_.at;
        std::vector<Region> regions = expandedRegions(study_, {}, cache_);
        regions.append_range(study_.regions);
        QStringList names;
        for (const Region& one : regions)
            names << one.name;
        return regions[positionOf(panel_.region, names)];
    }

    [[nodiscard]] RegionResult scoredRegion() const {
        const AnalysisPlan& plan = *plan_;
        const Region shown = region();
        // The null and its threshold are in no stored result.
        const bool hasThresholds = panel_.shows == "scores";
        if (panel_.shows != "null" && !hasThresholds)
            return withBrains(plan, analyseRegions(plan, std::array{shown}, cache_)[0], cache_);
        const std::vector<int> models = hasThresholds ? indices(count(plan.models)) : std::vector{choice_.model};
        QString key = fill("%1 %2", hasThresholds ? -1 : choice_.model, plan.key);
        for (const Participant& participant : study_.participants)
            key += cacheKey(shown, participant);
        const auto kept = cache_.get(key, [&] {
            RegionResult made = measureRegion(plan, shown, cache_);
            scoreRegions(plan, {&made, 1});
            if (plan.permutations > 0)
                addShuffles(plan, {&made, 1}, models, plan.permutations, true);
            addDesignNull(plan, made, models, designDraws(plan));
            made.pooled.reset();
            for (ResultRow& row : made.rows)
                row.activity.reset();
            return WithNulls{made, made.rows.size() * models.size() * plan.variants() * plan.permutations};
        });
        RegionResult result = withBrains(plan, kept->result, cache_);
        result.region = shown;
        return result;
    }

    const Workspace& workspace_;
    const Study& study_;
    const Panel& panel_;
    Cache& cache_;
    std::shared_ptr<const AnalysisPlan> plan_;
    ResultChoice choice_;
};

} // namespace

QString panelKindOf(const QString& objectName) {
    const auto* const kind = std::ranges::find(plotKinds, objectName, &PlotKind::objectName);
    return kind == plotKinds.end() ? QString() : kind->name;
}

Exportable makePanel(const Workspace& workspace, const Panel& panel, Cache& cache) {
    const PanelMaker maker(workspace, panel, cache);
    if (panel.showsBrain())
        return maker.brain();
    const Figure figure = panel.shows == "test" ? maker.test() : maker.plot();
    if (!figure.message.isEmpty())
        throw Error(figure.message);
    return exportableOf(figure, {}, panel.plot);
}

} // namespace voxicon
