#include "tests/support/plain_methods.h"

namespace voxicon::test::plain {
namespace {

double sumOfProducts(const Series& a, const Series& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

Series centred(Series values) {
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count(values);
    const bool constant = std::ranges::min(values) == std::ranges::max(values);
    for (double& value : values)
        value = constant ? 0 : value - mean;
    return values;
}

double tauA(const Series& a, const Series& b) {
    double net = 0;
    for (int i = 0; i < count(a); ++i)
        for (int j = 0; j < i; ++j)
            net += a[i] == a[j] || b[i] == b[j] ? 0 : (a[i] > a[j]) == (b[i] > b[j]) ? 1 : -1;
    return net / (count(a) * (count(a) - 1) / 2.0);
}

} // namespace

Series ranks(const Series& values) {
    Series result;
    for (const double value : values)
        result.push_back(
            static_cast<double>(std::ranges::count_if(values, [&](double other) { return other < value; })) +
            static_cast<double>(std::ranges::count(values, value) + 1) / 2);
    return result;
}

double cosine(const Series& a, const Series& b) {
    const double lengths = std::sqrt(sumOfProducts(a, a) * sumOfProducts(b, b));
    return lengths > 0 ? sumOfProducts(a, b) / lengths : 0;
}

double correlation(Series a, Series b) { return cosine(centred(std::move(a)), centred(std::move(b))); }

double credit(double margin) { return std::abs(margin) <= 1e-9 ? 0.5 : margin > 0 ? 1 : 0; }

Series rowOf(const Matrix& matrix, int row) { return {matrix.row(row).begin(), matrix.row(row).end()}; }

Matrix normalised(Matrix patterns, Normalise normalise) {
    const Matrix byColumn = patterns.transposed();
    for (int column = 0; normalise != Normalise::none && column < patterns.columns(); ++column) {
        const Series values = centred(rowOf(byColumn, column));
        const double spread =
            normalise == Normalise::zscore ? std::sqrt(sumOfProducts(values, values) / count(values)) : 1;
        for (int row = 0; row < patterns.rows(); ++row)
            patterns(row, column) = values[row] / spread;
    }
    return patterns;
}

Matrix similarity(const Matrix& patterns, Distance distance) {
    Matrix result(patterns.rows(), patterns.rows(), 1);
    for (int i = 0; i < patterns.rows(); ++i) {
        for (int j = 0; j < i; ++j) {
            const Series a = rowOf(patterns, i);
            const Series b = rowOf(patterns, j);
            Series difference(a.size());
            std::ranges::transform(a, b, difference.begin(), std::minus{});
            result(i, j) = result(j, i) = distance == Distance::correlation ? correlation(a, b)
                                          : distance == Distance::cosine
                                              ? cosine(a, b)
                                              : 1 - std::sqrt(sumOfProducts(difference, difference));
        }
    }
    return result;
}

Matrix shuffled(const Matrix& similarity, const std::vector<int>& order) {
    Matrix result = similarity;
    for (int i = 0; i < count(order); ++i)
        for (int j = 0; j < count(order); ++j)
            result(i, j) = similarity(order[i], order[j]);
    return result;
}

double pairCredit(const Matrix& activity, const Matrix& model, int i, int j) {
    const auto code = [&](const Matrix& matrix, int stimulus) {
        Series rest = rowOf(matrix, stimulus);
        rest.erase(rest.begin() + j);
        rest.erase(rest.begin() + i);
        return rest;
    };
    const auto r = [&](int ofBrain, int ofModel) { return correlation(code(activity, ofBrain), code(model, ofModel)); };
    return credit(r(i, i) + r(j, j) - r(i, j) - r(j, i));
}

double similarityDecoding(const Matrix& activity, const Matrix& model) {
    double right = 0;
    for (int j = 0; j < activity.rows(); ++j)
        for (int i = 0; i < j; ++i)
            right += pairCredit(activity, model, i, j);
    return right / (activity.rows() * (activity.rows() - 1) / 2.0);
}

double rsa(const Matrix& activity, const Matrix& model, Compare compare, Cells cells) {
    Series a;
    Series b;
    for (int i = 0; i < activity.rows(); ++i) {
        for (int j = cells == Cells::all ? 0 : i + 1; j < activity.rows(); ++j) {
            a.push_back(1 - activity(i, j));
            b.push_back(1 - model(i, j));
        }
    }
    switch (compare) {
    case Compare::spearman: return correlation(ranks(a), ranks(b));
    case Compare::pearson: return correlation(a, b);
    case Compare::kendall: return tauA(a, b);
    default: return cosine(a, b);
    }
}

} // namespace voxicon::test::plain
