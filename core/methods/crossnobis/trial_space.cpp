#include "core/methods/crossnobis/trial_space.h"

#include "core/jobs/job.h"
#include "core/methods/voxel_change.h"

namespace voxicon {

TrialSpace::TrialSpace(const FoldTrials& trials, const Responses& responses)
    : trials_(trials), responses_(responses), coordinates_(count(trials.all), count(trials.all)), gram_(coordinates_),
      inverse_(trials.freedom(), trials.freedom()) {
    for (int at = 0; at < count(trials.all); ++at) {
        const int stimulus = trials.all[at].stimulus;
        coordinates_(at, trials.freedom() + stimulus) = 1;
        if (stimulus == count(starts_)) {
            starts_.push_back(at);
            continue;
        }
        // Helmert's: the earlier trials against this one.
        const double earlier = at - starts_.back();
        for (int other = starts_.back(); other <= at; ++other)
            coordinates_(other, count(owners_)) = (other < at ? 1 : -earlier) / std::sqrt(earlier * (earlier + 1));
        owners_.push_back(stimulus);
    }
    starts_.push_back(count(trials.all));
    owners_.append_range(indices(trials.stimuli()));
    Matrix inFold(count(owners_), count(trials.stimuliOf));
    Matrix elsewhere = inFold;
    for (int column = 0; const auto& own : trials.stimuliOf) {
        const Matrix within = trials.meansOf(coordinates_, [&](int fold) { return fold == own.first; });
        const Matrix without = trials.meansOf(coordinates_, [&](int fold) { return fold != own.first; });
        for (int at = 0; at < count(owners_); ++at) {
            inFold(at, column) = within(owners_[at], at) / trials.folds[owners_[at]];
            elsewhere(at, column) = without(owners_[at], at);
        }
        ++column;
    }
    weights_ = rowProducts(inFold, elsewhere);
}

void TrialSpace::add(std::span<const int> voxels, Sums& sums) {
    constexpr int together = 512;
    const int freedom = trials_.freedom();
    if (rows_.rows() < std::min(together, count(voxels)))
        rows_ = Matrix(std::min(together, count(voxels)), count(owners_));
    std::vector<double> values(owners_.size());
    std::vector<double> steps(owners_.size()); // each trial's share in its own contrast
    for (int at = 0; at < count(steps); ++at)
        if (const int stimulus = trials_.all[at].stimulus; at > starts_[stimulus])
            steps[at] = coordinates_(starts_[stimulus], at - stimulus - 1);
    for (int first = 0; first < count(voxels); first += together, checkpoint()) {
        const auto some = slice(voxels, first, together);
        for (int voxel = 0; voxel < count(some); ++voxel) {
            const std::span<double> row = rows_.row(voxel);
            std::ranges::transform(trials_.all, values.begin(),
                                   [own = responses_.of(some[voxel])](const auto& trial) { return own[trial.source]; });
            centre(values);
            for (int stimulus = 0; stimulus < trials_.stimuli(); ++stimulus) {
                const int start = starts_[stimulus];
                double sum = values[start];
                for (int at = start + 1; at < starts_[stimulus + 1]; sum += values[at++])
                    row[at - stimulus - 1] = (sum - (at - start) * values[at]) * steps[at];
                const double middle = row[freedom + stimulus] = sum / (starts_[stimulus + 1] - start);
                for (int at = start; at < starts_[stimulus + 1]; ++at)
                    values[at] = (values[at] - middle) * (values[at] - middle);
            }
            const double scale = trials_.scaleFor(dot(row.first(freedom), row.first(freedom)), row[freedom]);
            for (double& value : row)
                value *= scale;
            sums.fourthPowers += dot(values, values) * (scale * scale) * (scale * scale);
            sums.noisy += scale > 0 ? 1 : 0;
        }
        addColumnGram(sums.gram, rows_, count(some));
    }
}

double TrialSpace::shrinkageOf(const Matrix& gram) const {
    const int freedom = trials_.freedom();
    double squares = -std::pow(freedom, 2) * (entered_.noisy - left_.noisy);
    for (int i = 0; i < freedom; ++i)
        squares += 2 * dot(gram.row(i).first(i), gram.row(i).first(i)) + gram(i, i) * gram(i, i);
    double inTrials = left_.fourthPowers - entered_.fourthPowers;
    for (int at = 0; at < count(trials_.all); ++at) {
        const int stimulus = trials_.all[at].stimulus;
        double residual = 0;
        const int first = starts_[stimulus] - stimulus;
        for (int i = first; i < starts_[stimulus + 1] - stimulus - 1; ++i)
            for (int j = first; j <= i; ++j)
                residual += (j < i ? 2 : 1) * coordinates_(at, i) * coordinates_(at, j) * gram(i, j);
        inTrials += residual * residual;
    }
    return trials_.shrinkage(squares, inTrials);
}

// From the lower triangle to the whole.
void TrialSpace::whiten(Matrix& gram) {
    const int freedom = trials_.freedom();
    const double shrinkage = shrinkageOf(gram);
    const double weight = (1 - shrinkage) / freedom;
    const bool isShrunkWhole = shrinkage > 1 - 1e-8; // and the division by the weight would give only rounding
    if (!isShrunkWhole) {
        for (int i = 0; i < freedom; ++i) {
            std::ranges::transform(gram.row(i).first(i + 1), inverse_.row(i).begin(),
                                   [=](double value) { return weight * value; });
            inverse_(i, i) += shrinkage;
        }
        inverse_ = inverseOf(std::move(inverse_));
        Matrix mixed(trials_.stimuli(), freedom);
        for (int i = 0; i < mixed.rows(); ++i)
            std::ranges::copy(gram.row(freedom + i).first(freedom), mixed.row(i).begin());
        const Matrix solved = product(mixed, inverse_);
        const Matrix shared = rowProducts(solved, mixed);
        for (int i = 0; i < freedom; ++i) {
            std::ranges::transform(inverse_.row(i), gram.row(i).begin(),
                                   [factor = -shrinkage / weight](double value) { return factor * value; });
            gram(i, i) += 1 / weight;
        }
        for (int i = 0; i < mixed.rows(); ++i) {
            std::ranges::copy(solved.row(i), gram.row(freedom + i).begin());
            for (int j = 0; j <= i; ++j)
                gram(freedom + i, freedom + j) = (gram(freedom + i, freedom + j) - weight * shared(i, j)) / shrinkage;
        }
    }
    for (int i = isShrunkWhole ? 0 : freedom; i < gram.rows(); ++i)
        for (int j = 0; j < i; ++j)
            gram(j, i) = gram(i, j);
}

Matrix TrialSpace::crossProducts(std::vector<int> voxels) {
    const int size = count(owners_);
    const VoxelChange change(voxels_, std::move(voxels));
    if (change.startsAfresh)
        entered_ = left_ = {.gram = Matrix(size, size)};
    add(change.entering, entered_);
    add(change.leaving, left_);
    // A voxel with hardly any noise is scaled up so far that the others drown in its rounding.
    if (const int last = size - 1;
        !change.startsAfresh && std::ranges::any_of(indices(trials_.stimuli()), [&](int back) {
            return left_.gram(last - back, last - back) > (1 - 1e-4) * entered_.gram(last - back, last - back);
        }))
        return crossProducts(std::exchange(voxels_, {}));
    for (int i = 0; i < size; ++i)
        std::ranges::transform(entered_.gram.row(i).first(i + 1), left_.gram.row(i), gram_.row(i).begin(),
                               std::minus{});
    whiten(gram_);
    Matrix byOwner(trials_.stimuli(), size);
    for (int i = 0; i < size; ++i)
        for (int j = 0, owner = owners_[i]; j < size; ++j)
            byOwner(owner, j) += weights_(i, j) * gram_(i, j);
    Matrix products(trials_.stimuli(), trials_.stimuli());
    for (int i = 0; i < products.rows(); ++i)
        for (int j = 0; j < size; ++j)
            products(i, owners_[j]) += byOwner(i, j);
    return products;
}

} // namespace voxicon
