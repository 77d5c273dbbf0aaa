#include "core/stats/over_stimuli.h"

#include "core/base/linear_algebra.h"

namespace voxicon {
namespace {

/// The share of `sizes` that reach the first.
double rankOfFirst(const Sample& sizes) {
    const auto reaches = [least = sizes[0] - 2 * Draws::step](double size) { return size >= least; };
    return sizes.size() > 1 ? static_cast<double>(std::ranges::count_if(sizes, reaches)) / count(sizes) : notAvailable;
}

Sample overDraws(const Matrix& means, const std::function<double(std::span<double>)>& sizeOf) {
    Matrix byDraw = means.transposed();
    Sample sizes(byDraw.rows());
    for (int draw = 0; draw < byDraw.rows(); ++draw)
        sizes[draw] = sizeOf(byDraw.row(draw));
    return sizes;
}

} // namespace

Matrix shuffledMeans(std::span<const ScoreFrame> cells) {
    int shuffles = Draws::most;
    for (const ScoreFrame& cell : cells)
        for (const ScoreFrame::Row& row : cell.rows())
            shuffles = std::min({shuffles, row.draws ? count(row.draws->steps) : 0,
                                 row.subtracted ? count(row.subtracted->steps) : shuffles});
    Matrix means(count(cells), shuffles + 1);
    for (int at = 0; at < count(cells); ++at) {
        const std::span<double> null = means.row(at).subspan(1);
        const double share = Draws::step / count(cells[at].rows());
        for (const ScoreFrame::Row& row : cells[at].rows())
            for (int shuffle = 0; shuffle < shuffles; ++shuffle)
                null[shuffle] +=
                    share * (row.draws->steps[shuffle] - (row.subtracted ? row.subtracted->steps[shuffle] : 0));
        centre(null);
        means(at, 0) = cells[at].meanScore();
    }
    return means;
}

double pOfContrast(const Matrix& means, const Sample& weights, Tail tail) {
    Sample sums(means.columns());
    for (int cell = 0; cell < means.rows(); ++cell)
        if (weights[cell] != 0)
            addScaled(sums, means.row(cell), weights[cell]);
    for (double& sum : sums)
        sum = tail == Tail::both ? std::abs(sum) : tail == Tail::less ? -sum : sum;
    return rankOfFirst(sums);
}

double pOfSpread(const Matrix& means, int columns) {
    return rankOfFirst(overDraws(means, [&](std::span<double> values) {
        Matrix table(count(values) / columns, columns);
        centre(values);
        std::ranges::copy(values, table.values().begin());
        if (columns > 1)
            table = interactionOf(table);
        return std::sqrt(dot(table.values(), table.values()));
    }));
}

double pOfRange(const Matrix& means, double difference) {
    Sample ranges =
        overDraws(means, [](std::span<double> values) { return std::ranges::max(values) - std::ranges::min(values); });
    ranges[0] = std::abs(difference);
    return rankOfFirst(ranges);
}

} // namespace voxicon
