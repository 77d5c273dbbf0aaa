#include "app/figures/brain_maps.h"

#include "core/analysis/regression/inspection.h"
#include "core/analysis/stability.h"
#include "core/brain/resampling.h"
#include "core/brain/voxel_map.h"
#include "core/io/files.h"
#include "core/io/nifti.h"
#include "core/jobs/job.h"

namespace voxicon {
namespace {

std::vector<int> mapped(const Design& design, std::optional<int> participant) {
    std::vector<int> people = mappedParticipants(*design.data, participant);
    if (people.empty() || people[0] != participant.value_or(people[0]))
        throw Error(Tr::tr("the data has no voxel positions, so there is no map to draw"));
    return people;
}

BrainMap mapOf(const Design& design, std::span<const int> people, std::span<const std::vector<double>> values,
               const QString& title, const QString& unit) {
    const Study& study = design.data->study;
    const auto volume = std::make_shared<Volume>(meanMap(*design.data, people, values));
    return {.volume = volume,
            .scale = ColourScale::centredOn(0, typicalReach(*volume), unit),
            .title = title,
            .caption = captionFor(study, {people.size() == 1 ? study.participants[people[0]].id
                                                             : fill(Tr::tr("mean of %1"), people.size())})};
}

} // namespace

BrainMap meritMap(const Design& design, std::optional<int> participant, bool anova) {
    const std::vector<int> people = mapped(design, participant);
    if (anova && design.analysis.select.anova.isEmpty())
        throw Error(Tr::tr("this analysis selects no voxels by ANOVA. Name a column in its properties"));
    std::vector<std::vector<double>> values;
    for (const int person : people) {
        const Repetitions& repetitions = design.stimuli.repetitions[person];
        values.push_back(anova ? design.merits(person).values
                               : stabilityOf(design.data->patterns[person]->responses, repetitions,
                                             commonRepetitions(repetitions, design.stimuli.labels)));
    }
    BrainMap map = mapOf(design, people, values, {}, anova ? Tr::tr("F") : Tr::tr("Stability (r)"));
    if (anova)
        map.scale = {.high = map.scale.high, .title = map.scale.title};
    return map;
}

BrainMap regionMap(const AnalysisResult& result, const ResultChoice& choice, Cache& cache) {
    const Design& design = *result.design;
    const int person = mapped(design, choice.participant)[0];
    const Patterns& patterns = *design.data->patterns[person];
    std::vector<double> values(patterns.responses.voxels(), notAvailable);
    const double base = std::isnan(design.scale.expected) ? 0 : design.scale.expected;
    double reach = 0;
    for (const RegionResult& region : result.regions) {
        const ResultView view{choice, design, region};
        const double score = view.scoreRow().scores[view.column(choice.model)].value;
        reach = std::fmax(reach, std::abs(score - base));
        const RegionVoxels found = findVoxels(region.region, design.data->study.participants[person], patterns, cache);
        for (const int voxel : found.voxels)
            values[voxel] = shownValue(design.scale, score);
    }
    return {.volume = std::make_shared<Volume>(patterns.geometry.value().toVolume(indices(count(values)), values)),
            .scale = ColourScale::centredOn(shownValue(design.scale, base), shownValue(design.scale, reach),
                                            axisTitle(design.scale)),
            .caption = captionFor(design.data->study, {design.scale.caution, design.models[choice.model].name})};
}

std::array<BrainMap, 4> encodingBrainMaps(const Design& design, const ResultChoice& choice, int stimulus, int feature,
                                          Cache& cache) {
    const std::vector<int> people = mapped(design, choice.participant);
    const Fitted fitted{.design = design, .model = choice.model, .variant = choice.variant};
    std::array<std::vector<std::vector<double>>, 4> values;
    Progress progress(Tr::tr("Predicting images"), count(people));
    for (const int person : people) {
        Brain brain{.participant = person, .regionVoxels = indices(design.data->patterns[person]->responses.voxels())};
        brain.voxels = selectVoxels(design.analysis.select, design.merits(person), brain.regionVoxels);
        const auto heldOut = cache.get(fill("held out %1 %2 %3", person, choice.model, choice.variant) + design.key,
                                       [&] { return heldOutWeights(fitted, brain); });
        EncodingMaps maps = encodingMaps(design, person, *heldOut, stimulus, featureWeights(fitted, brain, feature));
        for (int at = 0; std::vector<double>* map : {&maps.predicted, &maps.observed, &maps.feature, &maps.correlation})
            values[at++].push_back(std::move(*map));
        progress.advance();
    }
    const QString& word = design.stimuli.labels[stimulus];
    return {mapOf(design, people, values[0], fill(Tr::tr("Predicted: %1"), word), Tr::tr("Response")),
            mapOf(design, people, values[1], fill(Tr::tr("Observed: %1"), word), Tr::tr("Response")),
            mapOf(design, people, values[2],
                  fill(Tr::tr("Weights: %1"), design.models[choice.model].data->featureNames[feature]),
                  Tr::tr("Response per SD")),
            mapOf(design, people, values[3], Tr::tr("Held-out prediction"), Tr::tr("Correlation"))};
}

std::shared_ptr<const Backdrop> backdropFor(const QString& kind, const Dataset& data, int participant, Cache& cache) {
    if (kind == "template")
        return cache.get(kind, templateBackdrop);
    if (kind == "mean")
        return cache.get(data.key + toText(participant), [&] {
            return makeBackdrop(data.patterns[participant]->meanImage(),
                                data.patterns[participant]->quality != nullptr);
        });
    const QString path = pathFor(data.study.participants[participant].anatomy, data.study.participants[participant]);
    const Patterns& patterns = *data.patterns[participant];
    if (!patterns.geometry.value().placement)
        return cache.get(fileStamps(imageFiles(path)), [&] { return makeBackdrop(readVolume(path), true); });
    return cache.get(data.key + kind + toText(participant), [&] {
        const Grid fine({121, 145, 121}, {{{1.5, 0, 0, -90}, {0, 1.5, 0, -126}, {0, 0, 1.5, -72}}});
        return makeBackdrop(resampled(readVolume(path), fine,
                                      [&](const WorldPoint& point) {
                                          return WorldPoint{applied(patterns.geometry.value().ownToAnatomy,
                                                                    patterns.geometry.value().toOwn(point).mm)};
                                      }),
                            true);
    });
}

} // namespace voxicon
