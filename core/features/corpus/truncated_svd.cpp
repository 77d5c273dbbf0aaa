#include "core/features/corpus/truncated_svd.h"

#include "core/base/linear_algebra.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/jobs/job.h"

#include <Eigen/Core>
#include <hwy/cache_control.h>

namespace voxicon {
namespace {

constexpr int block = 32;
constexpr int rowsPerTask = 2048;

using Floats = Array2D<float>;
using BlockRow = Eigen::Array<float, block, 1>;

Floats sparseProduct(const SparseMatrix& matrix, const Floats& dense) {
    constexpr int tasks = 64;
    constexpr std::size_t lookAhead = 12;
    Floats result(matrix.rows(), block);
    // Tasks take equal numbers of cells, since a few words have most of them.
    const auto firstRow = [&](int task) {
        return static_cast<int>(std::ranges::lower_bound(matrix.starts, matrix.cells.size() * task / tasks) -
                                matrix.starts.begin());
    };
    parallelFor(tasks, [&](int task) {
        for (int row = firstRow(task), end = firstRow(task + 1); row < end; ++row) {
            BlockRow sum = BlockRow::Zero();
            for (std::size_t at = matrix.starts[row]; at < matrix.starts[row + 1]; ++at) {
                const float* soon = &dense(matrix.cells[std::min(at + lookAhead, matrix.cells.size() - 1)].column, 0);
                for (const int part : {0, block / 2, block - 1})
                    hwy::Prefetch(soon + part);
                sum += matrix.cells[at].value * BlockRow::Map(&dense(matrix.cells[at].column, 0));
            }
            BlockRow::Map(&result(row, 0)) = sum;
        }
    });
    return result;
}

/// An orthonormal basis that grows by blocks. Its vectors are columns.
class KrylovBasis {
public:
    KrylovBasis(int length, int capacity) : vectors_(length, capacity), tasks_(ceilDivide(length, rowsPerTask)) {}

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] FloatView rowsOfTask(int task, int first = 0) {
        return part(vectors_, task).columnsBetween(first, size_);
    }

    /// Takes from `fresh` its parts along the basis from `first` on, and returns their sizes.
    Floats project(Floats& fresh, int first = 0) {
        std::vector<Floats> parts(tasks_, Floats(size_ - first, block));
        parallelFor(tasks_, [&](int task) {
            multiplyInto(viewOf(parts[task]), rowsOfTask(task, first).transposed(), part(fresh, task));
        });
        for (int task = 1; task < tasks_; ++task)
            std::ranges::transform(parts[0].values(), parts[task].values(), parts[0].values().begin(), std::plus{});
        parallelFor(tasks_, [&](int task) {
            multiplyInto(part(fresh, task), rowsOfTask(task, first), viewOf(parts[0]), -1, 1);
        });
        return parts[0];
    }

    /// Adds as many of the columns of `fresh` as there is room for, made orthonormal.
    void append(Floats& fresh) {
        const int columns = std::min(block, vectors_.columns() - size_);
        // Normalising magnifies what rounding left along the basis, so a column that was nearly in it goes round again.
        do {
            if (size_ > 0)
                project(fresh);
        } while (!normalise(fresh, columns));
        for (int row = 0; row < fresh.rows(); ++row)
            std::copy_n(&fresh(row, 0), columns, &vectors_(row, size_));
        size_ += columns;
    }

    static FloatView part(Floats& matrix, int task) {
        return viewOf(matrix).rowsBetween(task * rowsPerTask, std::min(matrix.rows(), (task + 1) * rowsPerTask));
    }

    /// Gram-Schmidt within the block. Returns whether every column was of about unit length and new.
    bool normalise(Floats& fresh, int columns) {
        Floats byColumn = fresh.transposed();
        const auto column = [&](int at) { return Eigen::VectorXf::Map(&byColumn(at, 0), byColumn.columns()); };
        bool settled = true;
        for (int at = 0; at < columns; ++at) {
            for (int earlier = 0; earlier < at; ++earlier)
                column(at) -= column(earlier).dot(column(at)) * column(earlier);
            const float length = column(at).norm();
            settled = settled && std::abs(length - 1) < 0.3F;
            if (length < 1e-15F)
                std::ranges::generate(byColumn.row(at), [&] { return static_cast<float>(random_.uniform() - 0.5); });
            column(at).normalize();
        }
        fresh = byColumn.transposed();
        return settled;
    }

private:
    Floats vectors_;
    int tasks_;
    int size_ = 0;
    Random random_{0};
};

} // namespace

TruncatedSvd truncatedSvd(const SparseMatrix& matrix, int dimensions) {
    const int capacity = std::min(matrix.rows(), block * ceilDivide(std::max(4 * dimensions, 512), block));
    const SparseMatrix transposed = matrix.transposed();
    KrylovBasis basis(matrix.rows(), capacity);
    Matrix projected(capacity, capacity);
    Floats fresh(matrix.rows(), block);
    Progress progress(Tr::tr("Reducing the dimensions"), 1.25 * capacity);
    for (int previous = 0; basis.size() < capacity; progress.advance(block)) {
        const int first = basis.size();
        basis.normalise(fresh, std::min(block, capacity - first));
        basis.append(fresh);
        fresh = sparseProduct(matrix, sparseProduct(transposed, fresh));
        // Only the last two blocks have a part in the product; append() removes what rounding left of the others.
        const Floats parts = basis.project(fresh, previous);
        for (int column = first; column < basis.size(); ++column)
            for (int row = previous; row <= column; ++row)
                projected(row, column) = projected(column, row) = parts(row - previous, column - first);
        previous = first;
    }
    const Eigenpairs pairs = leadingEigenpairs(std::move(projected), dimensions);
    TruncatedSvd result{.singularValues = {}, .rows = Floats(matrix.rows(), dimensions)};
    Floats mixture(capacity, dimensions);
    for (int dimension = 0; dimension < dimensions; ++dimension) {
        result.singularValues.push_back(std::sqrt(std::max(0.0, pairs.values[dimension])));
        for (int at = 0; at < capacity; ++at)
            mixture(at, dimension) = static_cast<float>(result.singularValues.back() * pairs.vectors(dimension, at));
    }
    parallelFor(ceilDivide(matrix.rows(), rowsPerTask), [&](int task) {
        multiplyInto(KrylovBasis::part(result.rows, task), basis.rowsOfTask(task), viewOf(mixture));
    });
    return result;
}

} // namespace voxicon
