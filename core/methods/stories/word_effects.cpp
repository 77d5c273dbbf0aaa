#include "core/methods/stories/word_effects.h"

#include "core/base/linear_algebra.h"
#include "core/features/tokens.h"
#include "core/jobs/job.h"
#include "core/methods/encoding/encoder.h"

#include <ranges>

namespace voxicon {
namespace {

/// For a step in each feature of a word, at all delays together.
std::shared_ptr<const Encoder::Probe> wordProbe(const AnalysisPlan& plan, int model, Cache& cache) {
    if (const QString problem = whyNoWordEffects(plan, model); !problem.isEmpty())
        throw Error(problem);
    return cache.get(toText(model) + plan.key, [&] {
        const ModelData& delayed = *plan.models[model].data;
        Matrix changes(delayed.ofWords->features.columns(), delayed.features.columns());
        for (int column = 0; column < changes.columns(); ++column)
            changes(column % changes.rows(), column) = delayed.spreads[column] > 0 ? 1 / delayed.spreads[column] : 0;
        return encoderOf(plan).probe(model, changes);
    });
}

} // namespace

QString whyNoWordEffects(const AnalysisPlan& plan, int model) {
    if (plan.models[model].index == BuiltModel::ofMethod)
        return Tr::tr("each fold may take another layer. Choose one layer to see its words");
    if (plan.data->models[plan.models[model].index].model.baseline == Baseline::rate)
        return Tr::tr("this model is the same for every word. Choose another");
    return plan.scorer->problemWith(model);
}

Matrix regionWeights(const AnalysisPlan& plan, int model, const RegionActivity& activity, Cache& cache) {
    constexpr int voxelsAtOnce = 32 * VoxelFits::smallestBatch;
    const auto probe = wordProbe(plan, model, cache);
    Matrix weights(1, probe->weights[0].rows());
    for (int first = 0; first < count(activity.voxels); first += voxelsAtOnce) {
        const Matrix some = converted<double>(
            encoderOf(plan).respond(*probe, activity.participant, slice(activity.voxels, first, voxelsAtOnce)));
        for (int row = 0; row < some.rows(); ++row)
            addScaled(weights.values(), some.row(row), 1.0 / count(activity.voxels));
    }
    return weights;
}

std::vector<RankedWord> rankWords(const AnalysisPlan& plan, int model, std::span<const double> weights) {
    const Matrix& features = plan.models[model].data->ofWords->features;
    const bool zerosAreValues = features.columns() == 1;
    std::map<QString, std::vector<double>> byWord;
    std::vector<double> all;
    for (int index = 0, row = 0; const Story& story : plan.data->stories) {
        const bool isAnalysed =
            std::ranges::contains(plan.story.value().stretches, index++, &StorySamples::Stretch::story);
        for (const Transcript::Word& word : story.transcript->words)
            if (const std::span<const double> own = features.row(row++);
                isAnalysed && word.isAligned() && (zerosAreValues || dot(own, own) > 0))
                byWord[stripped(word.text).toLower()].push_back(all.emplace_back(dot(own, weights)));
    }
    std::vector<RankedWord> ranked;
    ranked.reserve(byWord.size());
    for (const double usual = mean(all); const auto& [text, values] : byWord)
        ranked.push_back({text, mean(values) - usual});
    std::ranges::stable_sort(ranked, std::greater{}, &RankedWord::value);
    return ranked;
}

MeaningAxes meaningAxes(const AnalysisPlan& plan, int model, std::span<const int> people, double least, Cache& cache) {
    constexpr int fewestVoxels = 6;
    const auto probe = wordProbe(plan, model, cache);
    const int width = probe->weights[0].rows();
    if (width < MeaningAxes::size)
        throw Error(Tr::tr("the map needs a model of at least three features"));
    std::vector<std::vector<int>> voxels;
    std::vector<Array2D<float>> weights;
    Matrix scatter(width, width);
    std::vector<double> sum(width);
    int total = 0;
    Progress progress(Tr::tr("Fitting each voxel"), count(people));
    for (const int person : people) {
        progress.during(1, [&] {
            std::vector<int>& own = voxels.emplace_back(indices(plan.recordings[person]->responses->voxels()));
            std::erase_if(own, [least, scores = plan.scorer->scoreVoxels(person, own, model)](int voxel) {
                return !(scores[voxel] > least);
            });
            Matrix units = converted<double>(encoderOf(plan).respond(*probe, person, own));
            for (int row = 0; row < units.rows(); ++row) {
                scaleToUnit(units.row(row));
                addScaled(sum, units.row(row));
            }
            addColumnGram(scatter, units, units.rows());
            total += units.rows();
            weights.push_back(converted<float>(units));
        });
    }
    if (total < fewestVoxels)
        throw Error(Tr::tr("this model predicts too few voxels clearly better than chance for a map"));
    double variance = 0;
    for (int i = 0; i < width; ++i) {
        for (int j = 0; j <= i; ++j)
            scatter(j, i) = scatter(i, j) -= sum[i] * sum[j] / total;
        variance += scatter(i, i);
    }
    const Eigenpairs pairs = leadingEigenpairs(std::move(scatter), MeaningAxes::size);
    MeaningAxes result{.axes = pairs.vectors, .shares = {}, .places = {}};
    const Array2D<float> axes = converted<float>(pairs.vectors);
    for (int axis = 0; axis < MeaningAxes::size; ++axis) {
        result.shares.push_back(pairs.values[axis] / variance);
        const double middle = dot(sum, pairs.vectors.row(axis)) / total;
        for (int at = 0; at < count(people); ++at) {
            std::vector<double>& own =
                result.places[axis].emplace_back(plan.recordings[people[at]]->responses->voxels());
            for (int row = 0; row < weights[at].rows(); ++row)
                own[voxels[at][row]] = dot(weights[at].row(row), axes.row(axis)) - middle;
        }
    }
    return result;
}

} // namespace voxicon
