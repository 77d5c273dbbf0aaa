// The leading eigenvector of a symmetric matrix in each lane.

#if defined(VOXICON_EIGENVECTOR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef VOXICON_EIGENVECTOR_INL
#undef VOXICON_EIGENVECTOR_INL
#else
#define VOXICON_EIGENVECTOR_INL
#endif

#include "core/base/lanes-inl.h"
#include "core/base/random.h"

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {

/// Lanczos iteration. It does not reorthogonalise: that spoils the other eigenvectors, but not the leading one.
class LeadingEigenvector {
public:
    /// Once a matrix is scaled as find() asks, eigenvalues below this are rounding.
    static constexpr double negligible = 3e-16;

    explicit LeadingEigenvector(int largestSize)
        : mostSteps_(std::min(2 * largestSize + 6, 160)), basis_(mostSteps_ + 1, largestSize),
          tridiagonal_(4, mostSteps_), start_(largestSize) {
        Random random(0);
        for (double& value : start_)
            value = 0.5 + random.uniform();
    }

    /// Forgets how many steps the last matrix took, so that a result depends only on the calls since.
    void reset() { steps_ = 0; }

    /// `unit` times `matrix` has no eigenvalue above 1. Returns the eigenvalue of that product.
    Lanes find(Rows<Lanes> matrix, Lanes unit, Lanes* vector) {
        const int size = matrix.size;
        for (int i = 0; i < size; ++i)
            basis_[0][i] = all(start_[i]);
        setScaled(basis_[0], basis_[0], inverseLength(dot(basis_[0], basis_[0], size)), size);
        int nextCheck = std::min(size, std::max(8, steps_ - 1));
        Lanes value;
        for (steps_ = 1;; ++steps_) {
            extend(matrix, unit, steps_ - 1);
            if (steps_ < std::min(nextCheck, mostSteps_))
                continue;
            value = solveTridiagonal();
            const Lanes residual = beside()[steps_ - 1] * hn::Abs(weights()[steps_ - 1]);
            if (steps_ == mostSteps_ ||
                hn::AllFalse(doubles, hn::And(residual > all(1e-8) * value, value > all(negligible))))
                break;
            nextCheck = steps_ + 2 + steps_ / 10;
        }
        clear(vector, size);
        addCombination(vector, basis_.rows(steps_), weights(), 1, size);
        return value;
    }

private:
    Lanes* diagonal() { return tridiagonal_[0]; }
    Lanes* beside() { return tridiagonal_[1]; }
    Lanes* inversePivots() { return tridiagonal_[2]; }
    Lanes* weights() { return tridiagonal_[3]; }

    void extend(Rows<Lanes> matrix, Lanes unit, int step) {
        const int size = matrix.size;
        Lanes* next = basis_[step + 1];
        const Lanes* before = basis_[std::max(0, step - 1)];
        const Lanes link = step > 0 ? beside()[step - 1] : all(0);
        products<5, 1>(matrix, oneRow(basis_[step]), size, [=](int i, int, Lanes value) HWY_ATTR {
            next[i] = hn::NegMulAdd(link, before[i], unit * value);
        });
        diagonal()[step] = dot(next, basis_[step], size);
        addScaled(next, basis_[step], hn::Neg(diagonal()[step]), size);
        const Lanes square = dot(next, next, size);
        const Lanes inverse = inverseLength(square, all(1e-80));
        beside()[step] = square * inverse;
        setScaled(next, next, inverse, size);
    }

    /// Laguerre's method comes down on the largest eigenvalue from above, where shift - T stays positive definite.
    /// Inverse iteration with its last factors then gives the eigenvector.
    Lanes solveTridiagonal() {
        const Lanes* a = diagonal();
        const Lanes* b = beside();
        Lanes shift = all(negligible / 2);
        for (int i = 0; i < steps_; ++i)
            shift = hn::Max(
                shift, all(1.001) * (hn::Abs(a[i]) + (i > 0 ? b[i - 1] : all(0)) + (i + 1 < steps_ ? b[i] : all(0))));
        const Lanes degree = all(steps_);
        for (int iteration = 0; iteration < 80; ++iteration) {
            Lanes inverse = all(0);
            Lanes slope = all(0); // the first and second derivative of a pivot, over the pivot
            Lanes curve = all(0);
            Lanes first = all(0);
            Lanes second = all(0);
            for (int i = 0; i < steps_; ++i) {
                const Lanes pull = i > 0 ? b[i - 1] * b[i - 1] * inverse : all(0);
                inverse = inversePivots()[i] = all(1) / (shift - a[i] - pull);
                curve = pull * hn::NegMulAdd(slope + slope, slope, curve) * inverse;
                slope = hn::MulAdd(pull, slope, all(1)) * inverse;
                first = first + slope;
                second = second + hn::MulSub(slope, slope, curve);
            }
            const Lanes spread =
                hn::Sqrt(hn::Max(all(0), (degree - all(1)) * hn::MulSub(degree, second, first * first)));
            const Lanes step = all(1 - 1e-5) * degree / (first + spread);
            const auto moving = hn::And(step > all(1e-8) * shift, shift > all(negligible));
            if (hn::AllFalse(doubles, moving))
                break;
            shift = shift - hn::IfThenElseZero(moving, step);
        }
        Lanes* s = weights();
        const Lanes* inverses = inversePivots();
        clear(s, steps_);
        s[0] = all(1);
        for (int round = 0; round < 2; ++round) {
            for (int i = 1; i < steps_; ++i)
                s[i] = hn::MulAdd(b[i - 1] * inverses[i - 1], s[i - 1], s[i]);
            s[steps_ - 1] = s[steps_ - 1] * inverses[steps_ - 1];
            for (int i = steps_ - 2; i >= 0; --i)
                s[i] = hn::MulAdd(b[i] * inverses[i], s[i + 1], s[i] * inverses[i]);
        }
        const Lanes scale = inverseLength(dot(s, s, steps_));
        for (int i = 0; i < steps_; ++i)
            s[i] = hn::IfThenElseZero(scale > all(0), scale * s[i]);
        return shift;
    }

    int mostSteps_;
    int steps_ = 0;
    LaneMatrix basis_;
    LaneMatrix tridiagonal_;
    std::vector<double> start_;
};

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
