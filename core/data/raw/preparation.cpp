#include "core/data/raw/preparation.h"

#include "core/base/limits.h"
#include "core/base/linear_algebra.h"
#include "core/base/resources.h"
#include "core/data/raw/glm.h"
#include "core/data/raw/run_corrector.h"
#include "core/jobs/job.h"
#include "core/study/content_key.h"

namespace voxicon {
namespace {

struct PreparedRun {
    Array2D<float> values{};            ///< Trial, or for a story volume, by cell of the brain.
    std::vector<float> signalToNoise{}; ///< By cell of the brain.
    Matrix motion{};
};

/// Each row of `weights` gives a trial from the volumes. Without any, the volumes are kept.
void estimate(PreparedRun& run, const Array2D<float>& series, std::span<const int> brain, const Array2D<float>& weights,
              bool zscores) {
    constexpr int cellsPerChunk = 1024;
    run.values = Array2D<float>(weights.empty() ? series.rows() : weights.rows(), count(brain));
    run.signalToNoise.resize(brain.size());
    parallelFor(ceilDivide(count(brain), cellsPerChunk), [&](int chunk) {
        const int first = chunk * cellsPerChunk;
        const auto cells = slice(brain, first, cellsPerChunk);
        // Less the first volume, so that floats keep the small changes, and a constant voxel is exactly 0.
        Array2D<float> changes(series.rows(), count(cells));
        std::vector<double> sums(cells.size());
        std::vector<double> squares(cells.size());
        for (int volume = 0; volume < series.rows(); ++volume) {
            for (int at = 0; at < count(cells); ++at) {
                const double change = changes(volume, at) = series(volume, cells[at]) - series(0, cells[at]);
                sums[at] += change;
                squares[at] += change * change;
            }
        }
        for (int at = 0; at < count(cells); ++at) {
            const double level = sums[at] / series.rows();
            if (const double variance = squares[at] / series.rows() - level * level; variance > 0)
                run.signalToNoise[first + at] =
                    static_cast<float>((series(0, cells[at]) + level) / std::sqrt(variance));
        }
        if (weights.empty()) {
            for (int volume = 0; volume < series.rows(); ++volume)
                std::ranges::copy(changes.row(volume), &run.values(volume, first));
            return;
        }
        multiplyInto(viewOf(run.values).columnsBetween(first, first + count(cells)), viewOf(weights), viewOf(changes));
        if (!zscores)
            return;
        std::vector<double> own(weights.rows());
        for (int cell = first; cell < first + count(cells); ++cell) {
            for (int trial = 0; trial < count(own); ++trial)
                own[trial] = run.values(trial, cell);
            zscore(own);
            for (int trial = 0; trial < count(own); ++trial)
                run.values(trial, cell) = static_cast<float>(own[trial]);
        }
    });
}

const Run& firstRunOf(const Participant& participant) {
    const auto first = std::ranges::find(participant.runs, false, &Run::exclude);
    if (first == participant.runs.end())
        throw Error(Tr::tr("every run is left out. Take one back, or leave the participant out"));
    return *first;
}

class Preparer {
public:
    explicit Preparer(const Participant& participant)
        : participant_(participant), places_(ColumnPlaces::of(participant)),
          corrector_(participant, places_, firstRunOf(participant)),
          firstFile_(pathFor(firstRunOf(participant).bold, participant)) {}

    Patterns run() && {
        const Run& first = participant_.runs[0];
        patterns_.trials.file = pathFor(first.words    ? first.words
                                        : first.events ? first.events
                                                       : first.bold,
                                        participant_);
        // Every small file comes first, so that bad input is reported before the long work.
        for (int number = 0; number < count(participant_.runs); ++number)
            if (!participant_.runs[number].exclude)
                plan(number);
        Progress progress(fill(Tr::tr("Preparing %1"), participant_.id), count(weights_));
        for (int run = 0; run < count(weights_); ++run)
            progress.during(1, [&] { add(run, prepared(run)); });
        patterns_.notes << corrector_.reference.notes;
        patterns_.notes.removeDuplicates();
        std::vector<int> cells = patterns_.takeResponses(std::move(builder_.value()), firstFile_);
        if (isImagePath(firstFile_)) {
            for (int& cell : cells)
                cell = corrector_.reference.cells[cell];
            patterns_.domain = std::make_shared<VoxelDomain>(corrector_.grid(), std::move(cells));
            patterns_.quality = std::make_shared<Quality>(std::move(quality_));
        } else if (places_) {
            places_->place(patterns_, cells);
        }
        return std::move(patterns_);
    }

private:
    void checkGrid(const QString& file, const Grid& grid) {
        const Grid& common = corrector_.grid();
        if (grid.matches(common))
            return;
        if (!isImagePath(file) || !isImagePath(firstFile_))
            throw fileError(file, fill(Tr::tr("it has %1 values in each volume, but %2 has %3"), grid.cells(),
                                       shortPath(firstFile_), common.cells()));
        if (grid.nearestCell(common.middle()) == Grid::outside)
            throw fileError(file, fill(Tr::tr("its grid differs from that of %1. Resample all images to one grid"),
                                       shortPath(firstFile_)));
        patterns_.notes
            << fileError(file, Tr::tr("it lies on another grid than the first run, and is resliced to that")).message;
    }

    void plan(int number) {
        const Run& run = participant_.runs[number];
        const QString file = pathFor(run.bold, participant_);
        const NiftiHeader header = RunReader(run, participant_, places_, ArrayDepth::sizes).header();
        checkGrid(file, header.grid);
        RunTiming timing = readTiming(run, participant_, header);
        quality_.runs.push_back({.number = number, .tr = timing.tr});
        weights_.emplace_back();
        if (timing.transcript) {
            patterns_.hearings.push_back(
                {timing.transcript, file, rows_, timing.volumes, timing.tr, -timing.shift, timing.confounds});
            rows_ += timing.volumes;
        } else {
            planTrials(file, timing);
        }
        patterns_.notes << header.notes << timing.notes;
    }

    void planTrials(const QString& file, RunTiming& timing) {
        leaveOutUnseenTrials(timing, participant_.prepare.hrf);
        const RunModel model = modelRun(timing, participant_.prepare);
        if (participant_.prepare.zscore && model.stimuli.size() < 3)
            throw fileError(file, Tr::tr("z-scores need at least three trials in a run. Set \"zscore\" to false"));
        Quality::OfRun& own = quality_.runs.back();
        own.trials = count(model.stimuli);
        own.design = converted<float>(model.regressors);
        weights_.back() = converted<float>(model.weights);
        rows_ += own.trials;
        Trials& trials = patterns_.trials;
        trials.labels << model.stimuli;
        trials.runs.resize(rows_, own.number);
        for (const Event& event : timing.events) {
            if (event.stimulus.isEmpty())
                continue;
            trials.showings.push_back({.trial = count(trials.durations), .onset = event.onset});
            trials.durations.push_back(event.duration);
        }
    }

    PreparedRun prepared(int index) {
        PreparedRun run;
        RunReference& reference = corrector_.reference;
        const auto compute = [&] {
            const RunCorrector::Series& series =
                corrector_.read(participant_.runs[quality_.runs[index].number], run.motion);
            estimate(run, series.values, series.columns, weights_[index], participant_.prepare.zscore);
        };
        const auto transfer = [&](Archive& archive) {
            archive(run.values, run.signalToNoise, run.motion, reference.start);
            if (index == 0)
                archive(reference.mean.grid, reference.mean.values, reference.cells, reference.notes);
        };
        if (participant_.hasStories() && !corrector_.isSlow()) {
            compute();
            return run;
        }
        Participant inputs{.id = participant_.id,
                           .variable = participant_.variable,
                           .mask = participant_.mask,
                           .runs = participant_.runs,
                           .prepare = participant_.prepare,
                           .positions = participant_.positions,
                           .parcels = participant_.parcels};
        for (Run& one : inputs.runs) // a corrected transcript must not cost the realignment
            one.words = {};
        loadOrCompute(preparedStore(), inputs, qPrintable(fill("run %1", index)), transfer, compute);
        return run;
    }

    void add(int index, PreparedRun run) {
        const std::vector<int>& cells = corrector_.reference.cells;
        Volume& ratios = quality_.signalToNoise;
        if (index == 0) {
            builder_.emplace(indices(count(cells)), rows_);
            quality_.mean = corrector_.reference.mean;
            ratios = {.grid = corrector_.grid(), .values = std::vector<float>(corrector_.grid().cells(), NAN)};
        }
        for (int at = 0; at < count(cells); ++at)
            ratios.values[cells[at]] = (index == 0 ? 0 : ratios.values[cells[at]]) +
                                       run.signalToNoise[at] / static_cast<float>(count(weights_));
        quality_.runs[index].motion = std::move(run.motion);
        std::vector<double> values;
        for (int row = 0; row < run.values.rows(); ++row) {
            values.assign_range(run.values.row(row));
            builder_.value().addTrial(values);
        }
    }

    const Participant& participant_;
    std::optional<ColumnPlaces> places_;
    RunCorrector corrector_;
    QString firstFile_;
    std::vector<Array2D<float>> weights_; ///< By run that is not left out.
    int rows_ = 0;
    std::optional<ResponsesBuilder> builder_;
    Quality quality_;
    Patterns patterns_;
};

} // namespace

Store& preparedStore() {
    static Store store;
    static std::once_flag once;
    std::call_once(once, [] { store.keepIn(cachePath("prepared"), limits::preparedBytes); });
    return store;
}

Patterns loadRawPatterns(const Participant& participant) { return Preparer(participant).run(); }

} // namespace voxicon
