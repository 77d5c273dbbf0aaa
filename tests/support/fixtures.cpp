#include "tests/support/fixtures.h"

#include "core/base/linear_algebra.h"
#include "core/io/nifti.h"
#include "core/io/tsv_writer.h"
#include "core/pipeline/validation.h"
#include "core/pipeline/workspace.h"

namespace voxicon::test {

QString Folder::write(const QString& name, const QByteArray& bytes) const {
    writeFile(path(name), bytes);
    return path(name);
}

QByteArray Folder::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Path Folder::writeTable(const QString& name, const QStringList& labels, const Matrix& values,
                        QStringList columns) const {
    while (columns.size() < values.columns())
        columns << fill("f%1", columns.size());
    QByteArray text = tsvLine(QStringList{"stimulus"} + columns);
    for (int row = 0; row < values.rows(); ++row) {
        QStringList cells{labels[row]};
        for (const double value : values.row(row))
            cells << QString::number(value, 'g', 17);
        text += tsvLine(cells);
    }
    return {write(name, text)};
}

Path Folder::writeImage(const QString& name, const Grid& grid, const Matrix& volumes) const {
    std::vector<float> values;
    writeNifti(path(name), grid, {.volumes = volumes.rows()}, [&](int volume) -> std::span<const float> {
        values.assign(volumes.row(volume).begin(), volumes.row(volume).end());
        return values;
    });
    return {path(name)};
}

Path Folder::writeImage(const QString& name, const Grid& grid, const std::function<double(WorldPoint)>& valueAt) const {
    Matrix volume(1, grid.cells());
    for (int cell = 0; cell < grid.cells(); ++cell)
        volume(0, cell) = valueAt(grid.centreOf(cell));
    return writeImage(name, grid, volume);
}

Matrix noise(int rows, int columns, Random& random) {
    Matrix values(rows, columns);
    // Multiples of 2^-12 survive storage as floats, so that results can be compared exactly.
    std::ranges::generate(values.values(), [&] { return std::round(4096 * random.normal()) / 4096; });
    return values;
}

QStringList words(int size) {
    QStringList all;
    for (int word = 0; word < size; ++word)
        all << "word" + toText(word).rightJustified(3, '0');
    return all;
}

Grid cube(int side, double mm) {
    const double corner = -mm * (side - 1) / 2;
    return {{side, side, side}, {{{mm, 0, 0, corner}, {0, mm, 0, corner}, {0, 0, mm, corner}}}};
}

Study simulateStudy(const Folder& folder, const Simulation& simulation) {
    Random random(simulation.seed);
    const Grid grid = cube(10, 4);
    const QStringList labels = words(simulation.stimuli);
    const Matrix features = noise(simulation.stimuli, 5, random);
    Study study;
    study.simulated = true;
    study.models = {{.name = "planted", .features = folder.writeTable("planted.tsv", labels, features)},
                    {.name = "unrelated",
                     .features = folder.writeTable("unrelated.tsv", labels, noise(simulation.stimuli, 5, random))}};
    study.regions = {{.name = "left", .sphere = Sphere{.center = {{-10, 0, 0}}, .radius = 10}},
                     {.name = "right", .sphere = Sphere{.center = {{10, 0, 0}}, .radius = 10}}};
    study.analyses = defaultAnalyses();
    for (Analysis& analysis : study.analyses)
        analysis.permutations = 200;
    for (int person = 1; person <= simulation.participants; ++person) {
        const Matrix signal = product(features, noise(5, grid.cells(), random));
        Matrix volumes = noise(simulation.stimuli * simulation.repetitions, grid.cells(), random);
        QByteArray trials = "stimulus\trun\n";
        for (int trial = 0; trial < volumes.rows(); ++trial) {
            const int run = trial / simulation.stimuli;
            const int stimulus = (trial + run + person) % simulation.stimuli;
            trials += tsvLine({labels[stimulus], toText(run + 1)});
            for (int cell = 0; cell < grid.cells(); ++cell)
                volumes(trial, cell) += grid.centreOf(cell)[0] < 0 ? simulation.signal * signal(stimulus, cell) : 0;
        }
        const QString id = fill("P%1", person);
        study.participants.push_back({.id = id,
                                      .patterns = {folder.writeImage(id + ".nii", grid, volumes)},
                                      .trials = {folder.write(id + "_trials.tsv", trials)}});
    }
    return study;
}

Study tableStudy(const Folder& folder, const Matrix& patterns, const Matrix& features, const Analysis& analysis) {
    QStringList labels;
    while (labels.size() < patterns.rows())
        labels << words(features.rows());
    Study study;
    study.participants = {{.id = "P1", .patterns = {folder.writeTable("patterns.tsv", labels, patterns)}}};
    study.models = {{.name = "m", .features = folder.writeTable("features.tsv", labels, features)}};
    study.analyses = {analysis};
    return study;
}

AnalysisResult analyse(const Study& study, int analysis) {
    validate(study);
    Cache cache;
    const auto plan = planAnalysis(loadDataset(study, cache), analysis, cache);
    return {.plan = plan, .regions = analyseRegions(*plan, regionsOf(study, plan->analysis), cache)};
}

Score firstScore(const Study& study, int analysis) { return analyse(study, analysis).regions[0].rows[0].scores[0]; }

} // namespace voxicon::test
