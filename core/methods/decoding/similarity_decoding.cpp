#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/methods/analysis_plan.h"
#include "core/methods/decoding/decoding_kernel.h"
#include "core/methods/decoding/resampled_decoding.h"

#include <algorithm>

namespace voxicon {
namespace {

class SimilarityDecoder : public Scorer {
public:
    explicit SimilarityDecoder(const AnalysisPlan& plan) : plan_(plan), models_(plan.models.size()) {
        parallelFor(count(models_), [&](int model) {
            models_[model] = std::make_unique<SimilarityCodes>(plan.models[model].data->similarity);
        });
    }

    [[nodiscard]] Matrix score(std::span<const RegionActivity* const> activities,
                               std::span<const ShuffledModel> shuffledModels, int /*pairs*/) const override {
        const int lanes = decodingLanes();
        const auto brainAt = [&](int at) { return &activities[at]->similarity; };
        // Decoding treats brain and model alike, so where a few true models would leave most lanes idle, brains fill
        // them.
        if (2 * count(shuffledModels) > std::min(lanes, count(activities)) ||
            std::ranges::any_of(shuffledModels, &ShuffledModel::shuffle))
            return accuracies(count(activities), brainAt, count(shuffledModels), [&](int at) {
                return ArrangedCodes{models_[shuffledModels[at].model].get(),
                                     plan_.shuffles.order(shuffledModels[at].shuffle)};
            });
        std::vector<std::optional<SimilarityCodes>> brains(activities.size());
        parallelFor(count(brains), [&](int at) { brains[at].emplace(*brainAt(at)); });
        return accuracies(
                   count(shuffledModels), [&](int at) { return models_[shuffledModels[at].model]->similarity; },
                   count(brains),
                   [&](int at) { return ArrangedCodes{&brains[at].value(), indices(plan_.stimulusCount())}; })
            .transposed();
    }

    [[nodiscard]] std::vector<Array2D<float>> pairCredits(const RegionActivity& activity, std::span<const int> models,
                                                          int /*variant*/) const override {
        const int size = plan_.stimulusCount();
        const DecodingActivity prepared(activity.similarity);
        std::vector<Array2D<float>> credits;
        for (int first = 0; first < count(models); first += decodingLanes()) {
            std::vector<ArrangedCodes> codes;
            for (const int model : slice(models, first, decodingLanes()))
                codes.push_back({.codes = models_[model].get(), .order = indices(size)});
            const Array2D<int> outcomes = pairOutcomes(prepared, codes);
            for (int lane = 0; lane < count(codes); ++lane) {
                Array2D<float>& own = credits.emplace_back(size, size);
                for (int j = 0, pair = 0; j < size; ++j)
                    for (int i = 0; i < j; ++i)
                        own(i, j) = own(j, i) = static_cast<float>(1 + outcomes(pair++, lane)) / 2;
            }
        }
        return credits;
    }

    [[nodiscard]] bool resamplesStimuli() const override { return true; }

    [[nodiscard]] Matrix resampledScores(std::span<const RegionActivity* const> activities,
                                         const Resamples& samples) const override {
        return resampledDecoding(activities, plan_.models, samples);
    }

    [[nodiscard]] Ceiling ceiling(std::span<const RegionActivity* const> activities) const override {
        Matrix total(plan_.stimulusCount(), plan_.stimulusCount());
        for (const RegionActivity* activity : activities)
            addScaled(total.values(), activity->similarity.values());
        const SimilarityCodes everyone(total);
        std::atomic<int> lower = 0;
        std::atomic<int> upper = 0;
        parallelFor(count(activities), [&](int person) {
            Matrix rest = total;
            addScaled(rest.values(), activities[person]->similarity.values(), -1);
            const SimilarityCodes others(rest);
            const DecodingActivity own(activities[person]->similarity);
            const std::vector<int> order = indices(total.rows());
            const Array2D<int> net = netRightPairs(
                std::array{&own}, std::array{ArrangedCodes{&others, order}, ArrangedCodes{&everyone, order}});
            lower += net(0, 0);
            upper += net(0, 1);
        });
        const double pairs = 1.0 * plan_.pairCount() * count(activities);
        return {.lower = (1 + lower / pairs) / 2, .upper = (1 + upper / pairs) / 2};
    }

private:
    /// Of each of `rows` matrices against each of `columns` codes, which go into the lanes.
    [[nodiscard]] Matrix accuracies(int rows, const std::function<const Matrix*(int)>& matrixAt, int columns,
                                    const std::function<ArrangedCodes(int)>& codesAt) const {
        std::vector<std::optional<DecodingActivity>> owned(rows);
        std::vector<const DecodingActivity*> prepared(rows);
        parallelFor(rows, [&](int row) { prepared[row] = &owned[row].emplace(*matrixAt(row)); });
        const int pairs = plan_.stimulusCount() * (plan_.stimulusCount() - 1) / 2;
        const int lanes = decodingLanes();
        // Rows that go together share the shuffling, but each keeps half a margin per pair in the cache.
        constexpr int pairsInCache = 160'000;
        const int groups = ceilDivide(rows, std::clamp(pairsInCache / pairs, 1, 16));
        const int groupSize = ceilDivide(rows, groups);
        Matrix result(rows, columns);
        const int tasks = groups * ceilDivide(columns, lanes);
        Progress progress(Tr::tr("Decoding"), tasks);
        parallelFor(tasks, [&](int task) {
            const int firstRow = task % groups * groupSize;
            const int first = task / groups * lanes;
            std::vector<ArrangedCodes> codes;
            for (int column = first; column < std::min(columns, first + lanes); ++column)
                codes.push_back(codesAt(column));
            const Array2D<int> net = netRightPairs(slice(prepared, firstRow, groupSize), codes);
            for (int row = 0; row < net.rows(); ++row)
                for (int lane = 0; lane < count(codes); ++lane)
                    result(firstRow + row, first + lane) = (pairs + net(row, lane)) / (2.0 * pairs);
            progress.advance();
        });
        return result;
    }

    const AnalysisPlan& plan_;
    std::vector<std::unique_ptr<SimilarityCodes>> models_;
};

ScoreScale decodingScale(const Analysis& /*analysis*/) {
    return {.name = Tr::tr("Accuracy"),
            .explanation = Tr::tr("Accuracy is the share of held-out pairs that are matched to the right stimuli."),
            .expected = 0.5,
            .isAccuracy = true};
}

QStringList describeDecoding(const AnalysisPlan& /*plan*/) {
    return {Tr::tr("Each pair of stimuli was decoded from its similarities to all others (Anderson et al. 2016).")};
}

Method similarityDecodingMethod() {
    return {.name = "similarity-decoding",
            .label = Tr::tr("Similarity decoding"),
            .settings = {"distance", "fisher"},
            .minimumStimuli = 5,
            .defaultPermutations = 10'000,
            .scale = decodingScale,
            .figures = [](const AnalysisPlan&) { return std::set{MethodFigure::pairs}; },
            .describe = describeDecoding,
            .prepare = [](const AnalysisPlan& plan, Cache&) -> std::unique_ptr<Scorer> {
                return std::make_unique<SimilarityDecoder>(plan);
            }};
}

const MethodRegistration registration(1, similarityDecodingMethod);

} // namespace
} // namespace voxicon
