#include "core/methods/decoding/resampled_decoding.h"

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/methods/decoding/similarity_codes.h"

namespace voxicon {
namespace {

/// The different stimuli of one sample, and how often each was drawn.
struct Drawn {
    explicit Drawn(std::span<const float> times) : total(count(times)) {
        for (int stimulus = 0; stimulus < count(times); ++stimulus) {
            if (times[stimulus] > 0) {
                stimuli.push_back(stimulus);
                weights.push_back(times[stimulus]);
            }
        }
    }

    std::vector<int> stimuli;
    std::vector<double> weights;
    double total;
};

/// As SimilarityCodes, with each cell counted as often as its stimulus was drawn.
struct WeightedCodes {
    WeightedCodes(const Matrix& similarity, const Drawn& drawn)
        : codes(count(drawn.stimuli), count(drawn.stimuli)), weighted(codes), scales(codes) {
        for (int i = 0; i < codes.rows(); ++i) {
            const std::span<double> code = codes.row(i);
            // From one of its own cells, so that a constant code is exactly 0.
            const double origin = similarity(drawn.stimuli[i], drawn.stimuli[i == 0 ? 1 : 0]);
            std::ranges::transform(drawn.stimuli, code.begin(),
                                   [&](int j) { return similarity(drawn.stimuli[i], j) - origin; });
            code[i] = 0;
            const double others = drawn.total - drawn.weights[i];
            std::ranges::for_each(code, [middle = dot(code, drawn.weights) / others](double& cell) { cell -= middle; });
            code[i] = 0;
            std::ranges::transform(code, drawn.weights, weighted.row(i).begin(), std::multiplies{});
            const double squares = dot(code, weighted.row(i));
            for (int j = 0; j < codes.rows(); ++j) {
                const double lost = weighted(i, j);
                const double rest = j == i ? 0 : squares - lost * code[j] - lost * lost / (others - drawn.weights[j]);
                scales(i, j) = rest > 1e-10 * squares ? 1 / std::sqrt(rest) : 0;
            }
        }
    }

    Matrix codes; ///< Centred without their own stimulus, whose cell is 0.
    Matrix weighted;
    Matrix scales; ///< The inverse length of code i without stimulus j, centred again.
};

double accuracyOf(const WeightedCodes& activity, const WeightedCodes& model, const Drawn& drawn) {
    const Matrix dots = rowProducts(activity.weighted, model.codes);
    double net = 0;
    double pairs = 0;
    for (int i = 0; i < dots.rows(); ++i) {
        for (int j = 0; j < i; ++j) {
            const double share = 1 / (drawn.total - drawn.weights[i] - drawn.weights[j]);
            const auto half = [&](int a, int b) {
                const double lost = activity.weighted(a, b);
                const double matched = dots(a, a) - lost * (model.codes(a, b) + share * model.weighted(a, b));
                const double swapped = dots(a, b) - share * lost * model.weighted(b, a);
                return activity.scales(a, b) * (matched * model.scales(a, b) - swapped * model.scales(b, a));
            };
            const double copies = drawn.weights[i] * drawn.weights[j];
            net += copies * outcomeOf(half(i, j) + half(j, i));
            pairs += copies;
        }
    }
    return (1 + net / pairs) / 2;
}

} // namespace

Matrix resampledDecoding(std::span<const RegionActivity* const> activities, std::span<const BuiltModel> models,
                         const Resamples& samples) {
    Matrix means(samples.stimuli.rows(), count(models));
    Progress progress(Tr::tr("Resampling"), means.rows());
    parallelFor(means.rows(), [&](int sample) {
        const Drawn drawn(samples.stimuli.row(sample));
        std::vector<std::pair<double, WeightedCodes>> people;
        for (int person = 0; person < count(activities); ++person)
            if (const double times = samples.participants(sample, person); times > 0)
                people.emplace_back(times / count(activities), WeightedCodes(activities[person]->similarity, drawn));
        for (int model = 0; model < count(models); ++model, checkpoint()) {
            const WeightedCodes codes(models[model].data->similarity, drawn);
            for (const auto& [share, activity] : people)
                means(sample, model) += share * accuracyOf(activity, codes, drawn);
        }
        progress.advance();
    });
    return means;
}

} // namespace voxicon
