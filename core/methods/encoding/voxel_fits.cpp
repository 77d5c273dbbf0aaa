#include "core/methods/encoding/voxel_fits.h"

#include "core/base/resources.h"
#include "core/io/archive.h"
#include "core/io/files.h"
#include "core/jobs/job.h"

#include <QElapsedTimer>
#include <ranges>

namespace voxicon {
namespace {

/// Beyond this, apart from the largest, a model's matrices are made anew whenever they are needed, so that one model's
/// are held at a time.
constexpr double bytesOfKeptRidges = 1.2e9;

/// A fit of so many operations takes about a minute, and is kept on disk as it goes.
constexpr double longFit = 1e13;
constexpr int millisecondsBetweenSaves = 15'000;

Store& unfinishedFits() {
    static Store store;
    static std::once_flag once;
    std::call_once(once, [] { store.keepIn(cachePath("results"), limits::storedResultBytes); });
    return store;
}

QString hashOfValues(const auto& values) {
    const std::span<const std::byte> bytes = std::as_bytes(std::span(values));
    return hashOf({reinterpret_cast<const char*>(bytes.data()), static_cast<qsizetype>(bytes.size())});
}

QString describe(const Folds& folds) {
    QString text;
    for (const HeldOut fold : folds.all())
        text += hashOfValues(fold);
    return text;
}

QString contentOf(const Recording& recording) {
    QByteArray hashes;
    if (recording.story)
        hashes = recording.story->description();
    for (const std::vector<int>& trials : recording.repetitions)
        hashes += hashOfValues(trials).toLatin1();
    for (int voxel = 0; voxel < recording.responses->voxels(); ++voxel)
        hashes += hashOfValues(recording.responses->of(voxel)).toLatin1();
    return hashOf(hashes);
}

QString contentOf(const ModelData& model) {
    return hashOfValues(model.features.values()) + (model.scale == Scale::zscore ? " zscore " : " ");
}

std::vector<const ModelData*> dataOf(std::span<const BuiltModel> models) {
    return {std::from_range, models | std::views::transform([](const BuiltModel& one) { return one.data.get(); })};
}

} // namespace

/// A value that is made when it is first needed. No lock is held meanwhile, so urgent work never waits for other work.
template <class T> class VoxelFits::Lazy {
public:
    explicit Lazy(double bytes) : bytes_(static_cast<std::size_t>(bytes)) {}

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    [[nodiscard]] std::shared_ptr<T> get(const auto& make) const {
        std::shared_ptr<T> known = value_->load();
        if (known)
            return known;
        const std::shared_ptr<T> made = make();
        return value_->compare_exchange_strong(known, made) ? made : known;
    }

private:
    std::size_t bytes_;
    std::unique_ptr<std::atomic<std::shared_ptr<T>>> value_ = std::make_unique<std::atomic<std::shared_ptr<T>>>();
};

void OutcomeTable::add(std::span<const int> voxels, const Array2D<FoldOutcome>& outcomes) {
    const std::scoped_lock lock(mutex_);
    for (int at = 0; at < count(voxels); ++at) {
        if (has(voxels[at]))
            continue;
        std::ranges::copy(outcomes.row(at), outcomes_.row(voxels[at]).begin());
        isFitted_[voxels[at]].store(true, std::memory_order_release);
        hasNews_ = true;
    }
}

void OutcomeTable::recall(const Store& store, const std::function<QString()>& key) {
    if (const std::scoped_lock lock(mutex_); !recalledFrom_.insert(&store).second)
        return;
    const std::optional<QByteArray> bytes = store.read(key());
    if (!bytes)
        return;
    std::vector<int> voxels;
    Array2D<FoldOutcome> outcomes;
    Archive{*bytes}(voxels, outcomes);
    add(voxels, outcomes);
    hasNews_ = std::ranges::count_if(isFitted_, [](const auto& flag) { return flag.load(); }) > count(voxels);
}

void OutcomeTable::keep(Store& store, const std::function<QString()>& key) {
    if (hasNews_.exchange(false))
        save(store, key());
}

void OutcomeTable::save(Store& store, const QString& key) const {
    std::vector<int> voxels = indices(outcomes_.rows());
    std::erase_if(voxels, [&](int voxel) { return !has(voxel); });
    Array2D<FoldOutcome> outcomes = cellsAt(outcomes_, voxels, indices(outcomes_.columns()));
    Archive archive;
    archive(voxels, outcomes);
    store.write(key, archive.bytes());
}

VoxelFits::VoxelFits(const AnalysisPlan& plan, Cache& cache) : plan_(plan), ridges_(plan.models.size()) {
    for (const bool isHeld : RidgeDesign::areHeld(dataOf(plan.models), dataOf(plan.covariates)))
        problems_.push_back(findProblem(count(problems_), isHeld));
    QString shared = plan.data->key + plan.stimuli.labels.join('\n') + describe(plan.folds);
    for (const BuiltModel& covariate : plan.covariates)
        shared += covariate.key;
    shared = hashOf(shared.toUtf8());
    double bytes = 0;
    double largest = 0;
    for (int model = 0; model < count(plan.models); ++model) {
        if (plan.models[model].index == BuiltModel::ofMethod || !problemWith(model).isEmpty())
            continue;
        const QString key = shared + plan.models[model].key + (plan.familyOf(model) != nullptr ? " compared " : " ");
        bytes += bytesOf(model);
        largest = std::max(largest, bytesOf(model));
        ridges_[model] = cache.get(key, [&] { return Lazy<VoxelRidge>(bytesOf(model)); });
        for (int person = 0; person < plan.participantCount(); ++person)
            tables_[{person, model}] = cache.get(key + toText(person), [&] {
                return Lazy<OutcomeTable>(1.0 * sizeof(FoldOutcome) * plan.folds.size() *
                                          plan.recordings[person]->responses->voxels());
            });
    }
    keepsRidges_ = bytes - largest <= bytesOfKeptRidges;
}

RidgeSolver::Size VoxelFits::sizeOf(int model) const {
    const int features = plan_.models[model].data->features.columns();
    int covariates = 0;
    for (const BuiltModel& covariate : plan_.covariates)
        covariates += covariate.data->features.columns();
    return {1.0 * RidgeDesign::samplesFor(features + covariates, plan_.folds), 1.0 * features, 1.0 * covariates,
            1.0 * plan_.folds.size()};
}

QString VoxelFits::findProblem(int model, bool isHeldByCovariates) const {
    const auto lacksFeatures = [](const BuiltModel& one) { return one.data->features.empty(); };
    if (lacksFeatures(plan_.models[model]))
        return Tr::tr("encoding needs features, and the model is only a matrix");
    if (std::ranges::any_of(plan_.covariates, lacksFeatures))
        return Tr::tr("encoding needs features, and a model to control for is only a matrix");
    if (isHeldByCovariates || std::ranges::contains(plan_.covariates, plan_.models[model].name, &BuiltModel::name))
        return Tr::tr("the covariates' features hold all of its own");
    if (bytesOf(model) > limits::fitBytes)
        return fill(Tr::tr("its fits would take %1 GB, beyond the limit of %2. Take fewer features or folds"),
                    qRound(bytesOf(model) / (1 << 30)), limits::fitBytes >> 30);
    return {};
}

RidgeDesign VoxelFits::designOf(int model) const {
    return {*plan_.models[model].data, dataOf(plan_.covariates), plan_.folds};
}

std::shared_ptr<const VoxelRidge> VoxelFits::ridgeOf(int model) const {
    const auto make = [&] {
        return std::make_shared<VoxelRidge>(designOf(model), sizeOf(model), plan_.familyOf(model) != nullptr);
    };
    return keepsRidges_ ? ridges_[model]->get(make) : make();
}

std::shared_ptr<OutcomeTable> VoxelFits::tableOf(const std::shared_ptr<const Recording>& recording, int model) const {
    const auto make = [&] {
        return std::make_shared<OutcomeTable>(recording->responses->voxels(), plan_.folds.size());
    };
    if (recording == plan_.recordings[recording->participant])
        return tables_.at({recording->participant, model})->get(make);
    const std::scoped_lock lock(mutex_);
    if (const auto found = replicas_.find(recording.get());
        found == replicas_.end() || found->second.recording.expired())
        std::erase_if(replicas_, [](const auto& entry) { return entry.second.recording.expired(); });
    std::shared_ptr<OutcomeTable>& table =
        replicas_.try_emplace(recording.get(), recording).first->second.tables[model];
    return table ? table : table = make();
}

void VoxelFits::fit(const std::map<std::shared_ptr<const Recording>, std::vector<int>>& missing, int model,
                    Progress& progress) const {
    const double perVoxel = VoxelRidge::costOf(sizeOf(model)).operations / RidgeSolver::usualVoxels;
    std::map<std::shared_ptr<const Recording>, QString> keys; // of those that are worth resuming
    std::vector<std::pair<std::shared_ptr<const Recording>, std::vector<int>>> batches;
    double done = 0;
    for (auto [recording, voxels] : missing) {
        done += count(voxels);
        const auto table = tableOf(recording, model);
        if (perVoxel * count(voxels) > longFit && recording == plan_.recordings[recording->participant]) {
            QString shared;
            table->recall(unfinishedFits(),
                          [key = keys[recording] = storedKey(*recording, model, shared)] { return key; });
            std::erase_if(voxels, [&](int voxel) { return table->has(voxel); });
        }
        const int size = count(voxels) > 8 * batchSize() ? batchSize() : smallestBatch; // so that all cores have work
        for (int first = 0; first < count(voxels); first += size)
            batches.emplace_back(recording, std::vector(std::from_range, slice(voxels, first, size)));
    }
    const double total = done;
    for (const auto& batch : batches)
        done -= count(batch.second);
    progress.advance(done / total);
    if (batches.empty())
        return;
    const std::shared_ptr<const VoxelRidge> ridge = ridgeOf(model);
    const auto save = [&] {
        for (const auto& [recording, key] : keys)
            tableOf(recording, model)->save(unfinishedFits(), key);
    };
    QElapsedTimer clock;
    clock.start();
    std::atomic<qint64> saves = 0;
    parallelFor(count(batches), [&](int at) {
        const auto& [recording, voxels] = batches[at];
        tableOf(recording, model)->add(voxels, ridge->fit(VoxelBatch(*recording, voxels, plan_.folds)));
        progress.advance(count(voxels) / total);
        if (const qint64 due = clock.elapsed() / millisecondsBetweenSaves; saves.exchange(due) < due)
            save();
    });
    save();
}

void VoxelFits::ensure(std::span<const Wish> wishes, std::span<const int> models) const {
    std::vector<std::pair<int, std::map<std::shared_ptr<const Recording>, std::vector<int>>>> work;
    for (const int model : models) {
        std::map<std::shared_ptr<const Recording>, std::vector<int>> missing;
        for (const auto& [recording, voxels] : wishes)
            for (const auto table = tableOf(recording, model); const int voxel : voxels)
                if (!table->has(voxel))
                    missing[recording].push_back(voxel);
        for (std::vector<int>& voxels : missing | std::views::values) {
            std::ranges::sort(voxels);
            voxels.erase(std::ranges::unique(voxels).begin(), voxels.end());
        }
        if (!missing.empty())
            work.emplace_back(model, std::move(missing));
    }
    if (work.empty())
        return;
    Progress progress(Tr::tr("Fitting each voxel"), count(work));
    const int together = keepsRidges_ ? count(work) : 1;
    for (int first = 0; first < count(work); first += together)
        parallelFor(together, [&](int at) { fit(work[first + at].second, work[first + at].first, progress); });
}

QString VoxelFits::storedKey(const Recording& recording, int model, QString& shared) const {
    if (shared.isEmpty()) {
        shared = "voxel fits " + contentOf(recording) + describe(plan_.folds);
        for (const BuiltModel& covariate : plan_.covariates)
            shared += contentOf(*covariate.data);
    }
    return shared + (plan_.familyOf(model) != nullptr ? "compared " : "") + contentOf(*plan_.models[model].data);
}

void VoxelFits::forStoredTables(int participant,
                                const std::function<void(OutcomeTable&, const std::function<QString()>&)>& use) const {
    const std::shared_ptr<const Recording>& recording = plan_.recordings[participant];
    QString shared;
    for (int model = 0; model < count(plan_.models); ++model, checkpoint())
        if (ridges_[model])
            use(*tableOf(recording, model), [&] { return storedKey(*recording, model, shared); });
}

void VoxelFits::recall(int participant, Cache& cache) const {
    if (cache.store.active())
        forStoredTables(participant, [&](OutcomeTable& table, const auto& key) { table.recall(cache.store, key); });
}

void VoxelFits::keep(int participant, Cache& cache) const {
    if (cache.store.active())
        forStoredTables(participant, [&](OutcomeTable& table, const auto& key) { table.keep(cache.store, key); });
}

} // namespace voxicon
