#include "core/methods/rsa/resampled_cells.h"

#include "core/jobs/job.h"
#include "core/methods/rsa/cell_transform.h"

namespace voxicon {
namespace {

std::vector<double> drawnCells(const Matrix& matrix, std::span<const float> drawn) {
    std::vector<double> cells;
    cells.reserve(drawn.size() * drawn.size() / 2);
    std::vector<int> later;
    later.reserve(drawn.size());
    for (int i = count(drawn) - 1; i >= 0; --i) {
        const auto copies = static_cast<int>(drawn[i]);
        for (int copy = 0; copy < copies; ++copy)
            for (const int j : later)
                cells.push_back(matrix(i, j));
        later.insert(later.end(), copies, i);
    }
    return cells;
}

} // namespace

Matrix rescoreCells(const AnalysisPlan& plan, std::span<const RegionActivity* const> activities,
                    const Resamples& samples) {
    Matrix means(samples.stimuli.rows(), count(plan.models));
    Progress progress(Tr::tr("Resampling"), means.rows());
    parallelFor(means.rows(), [&](int sample) {
        const auto take = [&](const Matrix& matrix) { return drawnCells(matrix, samples.stimuli.row(sample)); };
        const CellTransform transform(plan, take);
        std::vector<std::vector<double>> drawnBrains(activities.size());
        for (int person = 0; person < count(activities); ++person)
            if (samples.participants(sample, person) > 0)
                drawnBrains[person] = transform.of(take(activities[person]->similarity));
        for (int model = 0; model < means.columns(); ++model) {
            const std::vector<double> cells = transform.of(take(plan.models[model].data->similarity));
            for (int person = 0; person < count(activities); ++person)
                if (!drawnBrains[person].empty())
                    means(sample, model) += samples.participants(sample, person) *
                                            transform.compare(drawnBrains[person], cells) / count(activities);
        }
        progress.advance();
    });
    return means;
}

} // namespace voxicon
