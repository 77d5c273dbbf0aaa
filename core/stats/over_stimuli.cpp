#include "core/stats/over_stimuli.h"

#include "core/base/linear_algebra.h"

namespace voxicon {
namespace {

/// The share of the shuffles, and the truth, that reach the smaller of the first two `sizes`.
double rankOfFirst(const Sample& sizes) {
    const auto reaches = [least = std::min(sizes[0], sizes[1]) - 2 * Draws::step](double size) {
        return size >= least;
    };
    const auto reached = std::count_if(sizes.begin() + 2, sizes.end(), reaches);
    return sizes.size() > 2 ? static_cast<double>(1 + reached) / (count(sizes) - 1) : notAvailable;
}

Sample overDraws(const Matrix& means, const std::function<double(std::span<double>)>& sizeOf) {
    Matrix byDraw = means.transposed();
    Sample sizes(byDraw.rows());
    for (int draw = 0; draw < byDraw.rows(); ++draw)
        sizes[draw] = sizeOf(byDraw.row(draw));
    return sizes;
}

} // namespace

ShuffledMeans::ShuffledMeans(std::span<const ScoreFrame> cells) {
    int shuffles = Draws::most;
    for (const ScoreFrame& cell : cells)
        for (const ScoreFrame::Row& row : cell.rows())
            shuffles = std::min({shuffles, row.draws ? count(row.draws->steps) : 0,
                                 row.subtracted ? count(row.subtracted->steps) : shuffles});
    values = Matrix(count(cells), shuffles + 2);
    for (int at = 0; at < count(cells); ++at) {
        const std::span<double> null = values.row(at).subspan(2);
        const double share = Draws::step / count(cells[at].rows());
        for (const ScoreFrame::Row& row : cells[at].rows())
            for (int shuffle = 0; shuffle < shuffles; ++shuffle)
                null[shuffle] +=
                    share * (row.draws->steps[shuffle] - (row.subtracted ? row.subtracted->steps[shuffle] : 0));
        values(at, 0) = cells[at].meanScore();
        values(at, 1) = -mean(null);
        for (const ScoreFrame::Row& row : cells[at].rows())
            if (row.draws)
                values(at, 1) +=
                    (row.draws->observed - (row.subtracted ? row.subtracted->observed : 0)) / count(cells[at].rows());
        centre(null);
    }
}

double pOfContrast(const ShuffledMeans& means, const Sample& weights, Tail tail) {
    Sample sums(means.values.columns());
    for (int cell = 0; cell < means.values.rows(); ++cell)
        if (weights[cell] != 0)
            addScaled(sums, means.values.row(cell), weights[cell]);
    if (sums[0] * sums[1] < 0)
        sums[0] = 0;
    for (double& sum : sums)
        sum = tail == Tail::both ? std::abs(sum) : tail == Tail::less ? -sum : sum;
    return rankOfFirst(sums);
}

double pOfSpread(const ShuffledMeans& means, int columns) {
    return rankOfFirst(overDraws(means.values, [&](std::span<double> values) {
        Matrix table(count(values) / columns, columns);
        centre(values);
        std::ranges::copy(values, table.values().begin());
        if (columns > 1)
            table = interactionOf(table);
        return std::sqrt(dot(table.values(), table.values()));
    }));
}

double pOfRange(const ShuffledMeans& means, int first, int second) {
    Sample ranges = overDraws(
        means.values, [](std::span<double> values) { return std::ranges::max(values) - std::ranges::min(values); });
    for (const int at : {0, 1})
        ranges[at] = std::abs(means.values(first, at) - means.values(second, at));
    return rankOfFirst(ranges);
}

} // namespace voxicon
