#include "tests/support/experiment.h"

#include "core/base/linear_algebra.h"
#include "core/io/tsv_writer.h"

namespace voxicon::test {
namespace {

int lengthOf(int stimulus) { return 3 + stimulus * 5 % 8; }

} // namespace

Experiment::Experiment(int stimuli, int categories, int regions, int seed)
    : random(seed), stimuli_(stimuli), categories_(categories),
      grid_({voxels, regions, 1}, {{{0.1, 0, 0, 0}, {0, 5, 0, -500}, {0, 0, 1, 0}}}) {
    QByteArray table = tsvLine({"stimulus", "category", "length"});
    for (int stimulus = 0; const QString& word : words(stimuli)) {
        table += tsvLine({word, fill("c%1", categoryOf(stimulus)), toText(lengthOf(stimulus))});
        ++stimulus;
    }
    study.simulated = true;
    study.stimuli = {folder.write("stimuli.tsv", table)};
    for (int region = 0; region < regions; ++region)
        study.regions.push_back(
            {.name = fill("r%1", region), .sphere = Sphere{.center = {{1, 5.0 * region - 500, 0}}, .radius = 2}});
}

std::vector<Experiment::Trial> Experiment::inBlocks(int runs, int size) {
    std::vector<Trial> trials;
    for (int run = 0; run < runs; ++run) {
        std::vector<int> mixed = indices(stimuli_);
        random.shuffle(mixed);
        std::ranges::stable_sort(mixed, {}, [&](int stimulus) { return categoryOf(stimulus); });
        std::vector<int> blocks = indices(stimuli_ / size);
        random.shuffle(blocks);
        for (const int block : blocks)
            for (const int stimulus : slice(mixed, block * size, size))
                trials.push_back({stimulus, run});
    }
    return trials;
}

std::vector<Experiment::Trial> Experiment::inRounds(int runs, bool apart) {
    const int rounds = stimuli_ / categories_;
    std::vector<Trial> trials;
    for (int run = 0; run < runs; ++run) {
        std::vector members(categories_, indices(rounds));
        for (std::vector<int>& some : members)
            random.shuffle(some);
        std::vector<int> order = indices(categories_);
        for (int round = 0; round < rounds; ++round) {
            const int last = order.back();
            random.shuffle(order);
            if (apart && order[0] == last)
                std::swap(order[0], order[1]);
            for (const int category : order)
                trials.push_back({category * rounds + members[category][round], run});
        }
    }
    return trials;
}

Matrix Experiment::coding(const Matrix& features, double strength) {
    Matrix patterns(stimuli_, grid_.cells());
    addScaled(patterns.values(), product(features, noise(features.columns(), grid_.cells(), random)).values(),
              strength * std::sqrt(stimuli_ / dot(features.values(), features.values())));
    return patterns;
}

Matrix Experiment::categoryFeatures() const {
    Matrix features(stimuli_, categories_);
    for (int stimulus = 0; stimulus < stimuli_; ++stimulus)
        features(stimulus, categoryOf(stimulus)) = 1;
    return features;
}

Matrix Experiment::lengthFeatures() const {
    Matrix features(stimuli_, 1);
    for (int stimulus = 0; stimulus < stimuli_; ++stimulus)
        features(stimulus, 0) = lengthOf(stimulus) - 6.5;
    return features;
}

void Experiment::addParticipant(const Scan& scan) {
    Matrix volumes = noise(count(scan.trials), grid_.cells(), random);
    for (int at = 1; at < volumes.rows(); ++at)
        if (scan.trials[at].run == scan.trials[at - 1].run)
            addScaled(volumes.row(at), volumes.row(at - 1), scan.carryOver);
    const Matrix offsets = noise(std::ranges::max(scan.trials, {}, &Trial::run).run + 1, grid_.cells(), random);
    const QStringList labels = words(stimuli_);
    QByteArray table = tsvLine(QStringList{"stimulus", "run", "onset", "duration"}.first(scan.givesTimes ? 4 : 2));
    for (int at = 0; const auto [stimulus, run, duration] : scan.trials) {
        const std::span<double> volume = volumes.row(at++);
        std::ranges::for_each(volume, [&](double& value) { value /= duration; });
        addScaled(volume, offsets.row(run), scan.runOffsets);
        if (!scan.signal.empty())
            addScaled(volume, scan.signal.row(stimulus));
        table += tsvLine(QStringList{labels[stimulus], toText(run), toText(4 * at), toText(duration)}.first(
            scan.givesTimes ? 4 : 2));
    }
    const QString id = fill("P%1", study.participants.size() + 1);
    study.participants.push_back({.id = id,
                                  .patterns = {folder.writeImage(id + ".nii", grid_, volumes)},
                                  .trials = {folder.write(id + ".tsv", table)}});
}

void Experiment::addModel(const QString& name, const Matrix& features) {
    study.models.push_back({.name = name, .features = folder.writeTable(name + ".tsv", words(stimuli_), features)});
}

double shareFound(const AnalysisResult& result, int row) {
    double found = 0;
    for (const RegionResult& region : result.regions)
        for (const Score& score : region.rows[row].scores)
            found += score.p() <= 0.05 ? 1.0 / count(region.rows[row].scores) : 0;
    return found / count(result.regions);
}

} // namespace voxicon::test
