// Haxby's classifier: the class whose mean pattern correlates best.

#include "core/base/linear_algebra.h"
#include "core/methods/classify/weighers.h"

#include <cmath>

namespace voxicon {

Weigher correlationWeigher(const Array2D<float>& patterns, bool centres) {
    return [byTrial = converted<double>(patterns).transposed(),
            centres](const TrialFold& fold, std::span<const int> labels, Evidence& evidence) {
        Matrix sums(evidence.columns(), byTrial.columns());
        std::vector<int> sizes(evidence.columns());
        for (const int trial : fold.train) {
            addScaled(sums.row(labels[trial]), byTrial.row(trial));
            ++sizes[labels[trial]];
        }
        std::vector<double> middle(byTrial.columns());
        for (int label = 0; centres && label < sums.rows(); ++label)
            addScaled(middle, sums.row(label), 1.0 / count(fold.train));
        const auto standardise = [&](std::span<double> sum, int trials) {
            addScaled(sum, middle, -trials);
            centre(sum);
            scaleToUnit(sum);
        };
        for (int label = 0; label < sums.rows(); ++label)
            standardise(sums.row(label), sizes[label]);
        for (const int trial : fold.test) {
            std::vector pattern(std::from_range, byTrial.row(trial));
            standardise(pattern, 1);
            for (int label = 0; label < sums.rows(); ++label)
                evidence(trial, label) =
                    sizes[label] > 0 ? static_cast<float>(dot(pattern, sums.row(label))) : -INFINITY;
        }
    };
}

} // namespace voxicon
