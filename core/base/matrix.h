#pragma once

#include <algorithm>
#include <cstddef>
#include <hwy/aligned_allocator.h>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

namespace voxicon {

constexpr double notAvailable = std::numeric_limits<double>::quiet_NaN();

/// Highway's allocator returns null where the standard one throws.
template <class T> struct CheckedAllocator : hwy::AlignedAllocator<T> {
    CheckedAllocator() = default;
    template <class Other> explicit CheckedAllocator(const CheckedAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t size) {
        T* memory = hwy::AlignedAllocator<T>::allocate(size);
        return memory != nullptr ? memory : throw std::bad_alloc();
    }
};

/// A dense row-major array. Algebra is in linear_algebra.h, which keeps heavy headers out of this one.
template <class T> class Array2D {
public:
    Array2D() = default;
    Array2D(int rows, int columns, T value = {})
        : rows_(rows), columns_(columns), values_(static_cast<std::size_t>(rows) * columns, value) {}

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] bool empty() const { return values_.empty(); }
    [[nodiscard]] std::size_t bytes() const { return values_.size() * sizeof(T); }

    T& operator()(int row, int column) { return values_[start(row) + column]; }
    const T& operator()(int row, int column) const { return values_[start(row) + column]; }
    std::span<T> row(int row) { return values().subspan(start(row), columns_); }
    [[nodiscard]] std::span<const T> row(int row) const { return values().subspan(start(row), columns_); }
    std::span<T> values() { return values_; }
    [[nodiscard]] std::span<const T> values() const { return values_; }

    [[nodiscard]] Array2D transposed() const {
        Array2D result(columns_, rows_);
        for (int i = 0; i < rows_; ++i)
            for (int j = 0; j < columns_; ++j)
                result(j, i) = (*this)(i, j);
        return result;
    }

    bool operator==(const Array2D&) const = default;

private:
    [[nodiscard]] std::size_t start(int row) const { return static_cast<std::size_t>(row) * columns_; }

    int rows_ = 0;
    int columns_ = 0;
    std::vector<T, CheckedAllocator<T>> values_; // or most loads of a wide vector would straddle two cache lines
};

using Matrix = Array2D<double>;

template <class To, class From> Array2D<To> converted(const Array2D<From>& array) {
    Array2D<To> result(array.rows(), array.columns());
    std::ranges::transform(array.values(), result.values().begin(), [](From value) { return static_cast<To>(value); });
    return result;
}

/// The cells of `array` at `rows` × `columns`.
template <class T>
Array2D<T> cellsAt(const Array2D<T>& array, std::span<const int> rows, std::span<const int> columns) {
    Array2D<T> result(static_cast<int>(rows.size()), static_cast<int>(columns.size()));
    for (int row = 0; row < result.rows(); ++row)
        std::ranges::transform(columns, result.row(row).begin(),
                               [from = array.row(rows[row])](int at) { return from[at]; });
    return result;
}

/// The number of elements, as the int that indexes stimuli, voxels and the like.
int count(const auto& container) { return static_cast<int>(std::size(container)); }

/// 0 … size - 1
inline std::vector<int> indices(int size) {
    std::vector<int> all(size);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// At most `size` elements of `all`, from `first`.
auto slice(auto&& all, int first, int size) {
    return std::span(all).subspan(first, std::min(size, count(all) - first));
}

constexpr int ceilDivide(int total, int part) { return (total + part - 1) / part; }

} // namespace voxicon
