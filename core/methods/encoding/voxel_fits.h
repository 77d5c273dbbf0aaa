#pragma once

#include "core/methods/analysis_plan.h"
#include "core/methods/encoding/voxel_ridge.h"

#include <atomic>

namespace voxicon {

class Progress;

/// One model's outcomes for the voxels of one recording, as far as they have been fitted. Safe to share between
/// threads.
class OutcomeTable {
public:
    OutcomeTable(int voxels, int folds) : outcomes_(voxels, folds), isFitted_(voxels) {}

    [[nodiscard]] bool has(int voxel) const { return isFitted_[voxel].load(std::memory_order_acquire); }
    /// Only if it has the voxel.
    [[nodiscard]] std::span<const FoldOutcome> of(int voxel) const { return outcomes_.row(voxel); }
    void add(std::span<const int> voxels, const Array2D<FoldOutcome>& outcomes);

    /// `key` is called only if the store is needed.
    void recall(const Store& store, const std::function<QString()>& key);
    void keep(Store& store, const std::function<QString()>& key);
    /// Whether or not there is anything new.
    void save(Store& store, const QString& key) const;

private:
    std::mutex mutex_;
    Array2D<FoldOutcome> outcomes_;
    std::vector<std::atomic<bool>> isFitted_;
    std::set<const Store*> recalledFrom_;
    std::atomic<bool> hasNews_ = false;
};

/// Fits each voxel of a plan's recordings once. A voxel's outcome does not depend on the region, so what has been
/// fitted serves every later one, and later plans with the same data, model and folds.
class VoxelFits {
public:
    static constexpr int smallestBatch = 144;

    struct Wish {
        std::shared_ptr<const Recording> recording;
        std::span<const int> voxels;
    };

    /// Keeps a reference to `plan`.
    VoxelFits(const AnalysisPlan& plan, Cache& cache);

    /// How many voxels to take together. BLAS repacks a large design's matrices for each batch.
    [[nodiscard]] int batchSize() const { return smallestBatch * std::clamp(plan_.stimulusCount() / 500, 1, 4); }

    /// Fits what is still missing. `models` are the study's, and have features.
    void ensure(std::span<const Wish> wishes, std::span<const int> models) const;

    [[nodiscard]] std::shared_ptr<OutcomeTable> tableOf(const std::shared_ptr<const Recording>& recording,
                                                        int model) const;
    [[nodiscard]] std::shared_ptr<const VoxelRidge> ridgeOf(int model) const;
    [[nodiscard]] RidgeDesign designOf(int model) const;
    /// Why the model cannot be fitted; empty if it can.
    [[nodiscard]] const QString& problemWith(int model) const { return problems_[model]; }

    void recall(int participant, Cache& cache) const;
    void keep(int participant, Cache& cache) const;

private:
    template <class T> class Lazy;
    struct Replica {
        std::weak_ptr<const Recording> recording;
        std::map<int, std::shared_ptr<OutcomeTable>> tables{};
    };

    [[nodiscard]] RidgeSolver::Size sizeOf(int model) const;
    [[nodiscard]] double bytesOf(int model) const { return VoxelRidge::costOf(sizeOf(model)).bytes; }
    [[nodiscard]] QString findProblem(int model, bool isHeldByCovariates) const;

    /// `shared` keeps the part that all models have in common, which takes long to make.
    [[nodiscard]] QString storedKey(const Recording& recording, int model, QString& shared) const;
    void fit(const std::map<std::shared_ptr<const Recording>, std::vector<int>>& missing, int model,
             Progress& progress) const;
    void forStoredTables(int participant,
                         const std::function<void(OutcomeTable&, const std::function<QString()>&)>& use) const;

    const AnalysisPlan& plan_;
    bool keepsRidges_ = true;
    std::vector<QString> problems_; ///< By model.
    std::vector<std::shared_ptr<const Lazy<VoxelRidge>>> ridges_;
    std::map<std::pair<int, int>, std::shared_ptr<const Lazy<OutcomeTable>>> tables_; ///< By participant and model.
    mutable std::mutex mutex_;
    mutable std::map<const Recording*, Replica> replicas_;
};

} // namespace voxicon
