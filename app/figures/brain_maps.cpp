#include "app/figures/brain_maps.h"

#include "core/data/voxel_map.h"
#include "core/io/files.h"

#include "core/io/map_file.h"
#include "core/jobs/job.h"
#include "core/methods/details/voxel_scores.h"
#include "core/methods/encoding/encoder.h"
#include "core/methods/regression/inspection.h"
#include "core/methods/stability.h"

#include <QFileInfo>

namespace voxicon {

BrainMap mapOf(const AnalysisPlan& plan, std::span<const int> people, std::span<const std::vector<double>> values,
               const QString& title, const QString& unit) {
    const Study& study = plan.data->study;
    const auto volume = std::make_shared<Volume>(meanMap(*plan.data, people, values));
    BrainMap map{.volume = volume,
                 .scale = ColourScale::centredOn(0, typicalReach(*volume), unit),
                 .title = title,
                 .caption = captionOfMap(study, people)};
    map.scale.fades = true;
    return map;
}

std::vector<int> mapped(const AnalysisPlan& plan, std::optional<int> participant) {
    std::vector<int> people = mappedParticipants(*plan.data, participant);
    if (people.empty() || people[0] != participant.value_or(people[0]))
        throw Error(Tr::tr("the data has no voxel positions, so there is no map to draw"));
    return people;
}

QString captionOfMap(const Study& study, std::span<const int> people) {
    return captionFor(
        study, {people.size() == 1 ? study.participants[people[0]].id : fill(Tr::tr("mean of %1"), people.size())});
}

BrainMap explainableMap(const AnalysisPlan& plan, std::optional<int> participant, bool ceiling, Cache& cache) {
    const auto values = ceiling ? voxelCeilings(plan, cache) : listenerCorrelations(plan, cache);
    const std::vector<int> people = values->among(mapped(plan, participant));
    if (people.empty())
        throw Error(ceiling ? Tr::tr("a ceiling needs a story that was heard twice")
                            : Tr::tr("that needs two or more listeners in one space"));
    return mapOf(plan, people, values->of(people), {},
                 ceiling ? Tr::tr("Ceiling (r)") : Tr::tr("Between listeners (r)"));
}

BrainMap rankingMap(const AnalysisPlan& plan, std::optional<int> participant, bool anova) {
    const std::vector<int> people = mapped(plan, participant);
    if (anova && plan.analysis.select.anova.isEmpty())
        throw Error(Tr::tr("this analysis selects no voxels by ANOVA. Name a column in its properties"));
    if (anova && plan.method->fitsTrials)
        throw Error(Tr::tr("this analysis selects its voxels anew in each fold, so there is no one map of F"));
    std::vector<std::vector<double>> values;
    for (const int person : people) {
        const Repetitions& repetitions = plan.stimuli.repetitions[person];
        values.push_back(anova ? plan.ranking(person).values
                               : stabilityOf(plan.data->patterns[person]->responses, repetitions,
                                             commonRepetitions(repetitions, plan.stimuli.labels)));
    }
    BrainMap map = mapOf(plan, people, values, {}, anova ? Tr::tr("F") : Tr::tr("Stability (r)"));
    if (anova)
        map.scale = {.high = map.scale.high, .title = map.scale.title, .fades = true};
    return map;
}

BrainMap voxelScoreMap(const AnalysisPlan& plan, std::optional<int> participant, int column, Cache& cache) {
    const std::vector<int> people = mapped(plan, participant);
    std::vector<std::vector<double>> values(people.size());
    for (int at = 0; at < count(people); ++at)
        values[at] = voxelScores(plan, people[at], column, std::array{Region{.name = "brain"}}, cache);
    return mapOf(plan, people, values, plan.columnName(column), plan.scale.name);
}

BrainMap bestMemberMap(const AnalysisPlan& plan, std::optional<int> participant, int model, Cache& cache) {
    const Family& family = plan.familyOf(model) != nullptr ? *plan.familyOf(model) : plan.families.at(0);
    Progress progress(Tr::tr("Fitting each voxel"), count(family.members));
    std::vector<std::vector<double>> scores;
    for (const int member : family.members)
        progress.during(1, [&] {
            scores.emplace_back(std::from_range, voxelScoreMap(plan, participant, member, cache).volume->values);
        });
    BrainMap map = voxelScoreMap(plan, participant, family.best.value(), cache);
    const auto levels = std::make_shared<Volume>(*map.volume);
    std::ranges::transform(bestLevels(plan, family, scores, std::vector<double>(std::from_range, levels->values),
                                      count(mapped(plan, participant))),
                           levels->values.begin(), [](double level) { return static_cast<float>(level); });
    map.volume = levels;
    map.title = family.name;
    map.threshold = Tr::tr("where the score is clearly above chance");
    map.scale = {.low = family.levels.front(),
                 .high = family.levels.back(),
                 .title = family.factor == "layer" ? Tr::tr("Best layer") : Tr::tr("Best size")};
    return map;
}

QString whyNoTextMap(const AnalysisPlan& plan, int model) {
    if (!plan.figures.contains(MethodFigure::predictions) || !plan.covariates.empty())
        return Tr::tr(
            "Choose an encoding analysis, without models to control for, to see what it predicts for a text.");
    if (mappedParticipants(*plan.data, std::nullopt).empty())
        return Tr::tr("the data has no voxel positions, so there is no map to draw");
    const int index = plan.models[model].index;
    if (index == BuiltModel::ofMethod || !encodesText(plan.data->models[index].model))
        return Tr::tr("Choose a model that can read new text: a layer of a transformer, or word vectors.");
    return plan.scorer->problemWith(model);
}

BrainMap textMap(const AnalysisPlan& plan, const ResultChoice& choice, const QString& text, Cache& cache) {
    const std::vector<int> people = mapped(plan, choice.participant);
    const Encoder::Probe probe =
        encoderOf(plan).probeWith(choice.model, featuresOfText(*plan.data, plan.models[choice.model], text, cache));
    std::vector<std::vector<double>> values;
    Progress progress(Tr::tr("Predicting images"), count(people));
    for (const int person : people)
        progress.during(1, [&] {
            values.emplace_back(
                std::from_range,
                encoderOf(plan).respond(probe, person, indices(plan.recordings[person]->responses->voxels())).values());
        });
    BrainMap map = mapOf(plan, people, values, Tr::tr("Predicted, not measured"), Tr::tr("Predicted (SD)"));
    // Elsewhere the prediction is fitted noise.
    const auto shown = std::make_shared<Volume>(*map.volume);
    std::ranges::transform(shown->values, voxelScoreMap(plan, choice.participant, choice.model, cache).volume->values,
                           shown->values.begin(),
                           [least = clearScore(plan, count(people)) * 2 / 3](float value, float score) {
                               return score > least ? value : NAN;
                           });
    if (std::ranges::all_of(shown->values, [](float value) { return std::isnan(value); }))
        throw Error(Tr::tr("this model predicts no voxel clearly better than chance, so there is nothing to show"));
    map.volume = shown;
    map.threshold = Tr::tr("where the score is clearly above chance");
    map.scale = ColourScale::centredOn(0, typicalReach(*shown), map.scale.title);
    return map;
}

BrainMap regionMap(const AnalysisResult& result, const ResultChoice& choice, Cache& cache) {
    const AnalysisPlan& plan = *result.plan;
    const int person = mapped(plan, choice.participant)[0];
    const Patterns& patterns = *plan.data->patterns[person];
    std::vector<double> values(patterns.responses.voxels(), notAvailable);
    const double base = std::isnan(plan.scale.expected) ? 0 : plan.scale.expected;
    double reach = 0;
    for (const RegionResult& region : result.regions) {
        const ResultView view{choice, plan, region};
        const double score = view.scoreRow().scores[view.column(choice.model)].value;
        reach = std::fmax(reach, std::abs(score - base));
        const RegionVoxels found = findVoxels(region.region, plan.data->study.participants[person], patterns, cache);
        for (const int voxel : found.voxels)
            values[voxel] = shownValue(plan.scale, score);
    }
    return {.volume = std::make_shared<Volume>(patterns.domain->toVolume(indices(count(values)), values)),
            .scale = ColourScale::centredOn(shownValue(plan.scale, base), shownValue(plan.scale, reach),
                                            axisTitle(plan.scale)),
            .caption = captionFor(plan.data->study, {plan.scale.caution, plan.models[choice.model].name})};
}

std::array<BrainMap, 4> encodingBrainMaps(const AnalysisPlan& plan, const ResultChoice& choice, int stimulus,
                                          int feature, Cache& cache) {
    const std::vector<int> people = mapped(plan, choice.participant);
    const Fitted fitted{.plan = plan, .model = choice.model, .variant = choice.variant};
    std::array<std::vector<std::vector<double>>, 4> values;
    Progress progress(Tr::tr("Predicting images"), count(people));
    for (const int person : people) {
        RegionActivity activity{.participant = person,
                                .regionVoxels = indices(plan.data->patterns[person]->responses.voxels())};
        activity.voxels = selectVoxels(plan.analysis.select, plan.ranking(person), activity.regionVoxels);
        const auto heldOut = cache.get(fill("held out %1 %2 %3", person, choice.model, choice.variant) + plan.key,
                                       [&] { return heldOutWeights(fitted, activity); });
        EncodingMaps maps = encodingMaps(plan, person, *heldOut, stimulus, featureWeights(fitted, activity, feature));
        for (int at = 0; std::vector<double>* map : {&maps.predicted, &maps.observed, &maps.feature, &maps.correlation})
            values[at++].push_back(std::move(*map));
        progress.advance();
    }
    const QString& word = plan.stimuli.shownNames()[stimulus];
    return {mapOf(plan, people, values[0], fill(Tr::tr("Predicted: %1"), word), Tr::tr("Response")),
            mapOf(plan, people, values[1], fill(Tr::tr("Observed: %1"), word), Tr::tr("Response")),
            mapOf(plan, people, values[2],
                  fill(Tr::tr("Weights: %1"), plan.models[choice.model].data->featureNames[feature]),
                  Tr::tr("Response per SD")),
            mapOf(plan, people, values[3], Tr::tr("Held-out prediction"), Tr::tr("Correlation"))};
}

BrainMap imageMap(const Path& image, const std::shared_ptr<const Cortex>& cortex, Cache& cache) {
    const auto volume = std::make_shared<Volume>(*cachedVolume(pathsFor(image, {}), cache, cortex));
    std::ranges::replace_if(
        volume->values, [](float value) { return value == 0 || std::isinf(value); },
        NAN); // as programs mark the background
    if (std::ranges::all_of(volume->values, [](float value) { return std::isnan(value); }))
        throw fileError(image.file, Tr::tr("it has no value but zero"));
    BrainMap map{.volume = volume,
                 .scale = ColourScale::centredOn(0, typicalReach(*volume), Tr::tr("Value")),
                 .caption = captionFor({.simulated = imageDescription(image.file).startsWith("SIMULATED")},
                                       {QFileInfo(image.file).fileName()})};
    map.scale.fades = true;
    dropUnusedColours(map);
    return map;
}

BrainMap mapOfVoxels(const QString& kind, const AnalysisPlan& plan, const ResultChoice& choice, Cache& cache) {
    if (kind == "stability" || kind == "anova") {
        if (plan.story)
            throw Error(Tr::tr("a story has no trials, so it has no such map"));
        return rankingMap(plan, choice.participant, kind == "anova");
    }
    if (kind == "ceiling" || kind == "listeners") {
        if (!plan.story)
            throw Error(Tr::tr("This shows for a study of stories."));
        return explainableMap(plan, choice.participant, kind == "ceiling", cache);
    }
    if (!plan.figures.contains(MethodFigure::voxelScores) ||
        (kind == "best-layer" && (!plan.method->choosesMembers || plan.families.empty())))
        throw Error(fill(Tr::tr("the analysis \"%1\" has nothing of this kind to show"), plan.analysis.name));
    const int column = choice.model * plan.variants() + choice.variant;
    return kind == "best-layer" ? bestMemberMap(plan, choice.participant, column, cache)
                                : voxelScoreMap(plan, choice.participant, column, cache);
}

} // namespace voxicon
