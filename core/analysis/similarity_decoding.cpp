#include "core/analysis/decoding_kernel.h"
#include "core/analysis/design.h"
#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"

#include <algorithm>

namespace voxicon {
namespace {

class SimilarityDecoder : public Scorer {
public:
    explicit SimilarityDecoder(const Design& design) : design_(design), models_(design.models.size()) {
        parallelFor(count(models_), [&](int model) {
            models_[model] = std::make_unique<SimilarityCodes>(design.models[model].data->similarity);
        });
    }

    [[nodiscard]] Matrix score(std::span<const Brain* const> brains, std::span<const Arrangement> arrangements,
                               int /*pairs*/) const override {
        std::vector<std::unique_ptr<DecodingBrain>> owned(brains.size());
        std::vector<const DecodingBrain*> prepared(brains.size());
        parallelFor(count(brains), [&](int brain) {
            owned[brain] = std::make_unique<DecodingBrain>(brains[brain]->similarity);
            prepared[brain] = owned[brain].get();
        });
        const int pairs = design_.stimulusCount() * (design_.stimulusCount() - 1) / 2;
        const int lanes = decodingLanes();
        // Brains that go together share the shuffling, but each keeps half a margin per pair in the cache.
        const int groups = ceilDivide(count(brains), std::clamp(160'000 / pairs, 1, 16));
        const int groupSize = ceilDivide(count(brains), groups);
        Matrix accuracies(count(brains), count(arrangements));
        const int tasks = groups * ceilDivide(count(arrangements), lanes);
        Progress progress(Tr::tr("Decoding"), tasks);
        parallelFor(tasks, [&](int task) {
            const int firstBrain = task % groups * groupSize;
            const int first = task / groups * lanes;
            std::vector<ArrangedCodes> models;
            for (const Arrangement& arrangement : slice(arrangements, first, lanes))
                models.push_back(
                    {.codes = models_[arrangement.model].get(), .order = design_.shuffles.order(arrangement.shuffle)});
            const Array2D<int> net = netRightPairs(slice(prepared, firstBrain, groupSize), models);
            for (int brain = 0; brain < net.rows(); ++brain)
                for (int lane = 0; lane < count(models); ++lane)
                    accuracies(firstBrain + brain, first + lane) = (pairs + net(brain, lane)) / (2.0 * pairs);
            progress.advance();
        });
        return accuracies;
    }

    [[nodiscard]] std::vector<Array2D<float>> pairCredits(const Brain& brain, std::span<const int> models,
                                                          int /*variant*/) const override {
        const int size = design_.stimulusCount();
        const DecodingBrain prepared(brain.similarity);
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

    [[nodiscard]] Ceiling ceiling(std::span<const Brain* const> brains) const override {
        Matrix total(design_.stimulusCount(), design_.stimulusCount());
        for (const Brain* brain : brains)
            addScaled(total.values(), brain->similarity.values());
        const SimilarityCodes everyone(total);
        std::atomic<int> lower = 0;
        std::atomic<int> upper = 0;
        parallelFor(count(brains), [&](int person) {
            Matrix rest = total;
            addScaled(rest.values(), brains[person]->similarity.values(), -1);
            const SimilarityCodes others(rest);
            const DecodingBrain own(brains[person]->similarity);
            const std::vector<int> order = indices(total.rows());
            const Array2D<int> net = netRightPairs(
                std::array{&own}, std::array{ArrangedCodes{&others, order}, ArrangedCodes{&everyone, order}});
            lower += net(0, 0);
            upper += net(0, 1);
        });
        const double pairs = 1.0 * design_.pairCount() * count(brains);
        return {.lower = (1 + lower / pairs) / 2, .upper = (1 + upper / pairs) / 2};
    }

private:
    const Design& design_;
    std::vector<std::unique_ptr<SimilarityCodes>> models_;
};

} // namespace

Method similarityDecodingMethod() {
    return {
        .name = "similarity-decoding",
        .label = Tr::tr("Similarity decoding"),
        .settings = {"distance", "fisher"},
        .minimumStimuli = 5,
        .defaultPermutations = 10'000,
        .scale =
            [](const Analysis&) { return ScoreScale{.name = Tr::tr("Accuracy"), .expected = 0.5, .isAccuracy = true}; },
        .prepare = [](const Design& design) -> std::unique_ptr<Scorer> {
            return std::make_unique<SimilarityDecoder>(design);
        }};
}

} // namespace voxicon
