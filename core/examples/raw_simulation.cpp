#include "core/examples/raw_simulation.h"

#include "core/data/raw/glm.h"
#include "core/data/underlay.h"
#include "core/io/nifti.h"
#include "core/io/tsv_writer.h"
#include "core/jobs/job.h"
#include "core/space/resampling.h"

#include <numbers>

namespace voxicon {
namespace {

const QString description = "SIMULATED by Voxicon; no real brain";
constexpr double degree = std::numbers::pi / 180;
constexpr double noise = 8;

Affine randomMove(double reach, Random& random) {
    Motion motion{};
    for (int at = 0; at < 6; ++at)
        motion[at] = reach * (2 * random.uniform() - 1) * (at < 3 ? 1 : degree);
    return affineOf(motion, {});
}

/// The template where `fromTemplate` puts it. `contrast` maps its brightness, from 0 to 1.
Volume imageOf(const Volume& source, const Grid& grid, const Affine& fromTemplate, float (*contrast)(float)) {
    Volume tissue = source;
    for (const float top = std::ranges::max(source.values); float& value : tissue.values)
        value = value > 0 ? contrast(value / top) : 0;
    smooth(tissue.values, tissue.grid, 1.3 * grid.spacing(0));
    return resampled(tissue, grid, [back = inverse(fromTemplate)](const WorldPoint& point) {
        return WorldPoint{applied(back, point.mm)};
    });
}

} // namespace

SimulatedHead writeSimulatedHead(const QString& dataset, int index, const SimulatedScan& scan) {
    Random random(7, index);
    const QString id = fill("sub-%1", index + 1);
    const auto pathOf = [&](const char* folder, const QString& name) {
        return Path{fill("%1/%2/%3/%2_%4", dataset, id, QString(folder), name)};
    };
    Affine shape = randomMove(8, random);
    for (int axis = 0; axis < 3; ++axis)
        for (const double scale = 0.88 + 0.1 * random.uniform(); auto& row : shape)
            row[axis] *= scale;
    SimulatedHead head{.participant = {.id = id, .anatomy = pathOf("anat", "T1w.nii.gz")},
                       .templateToData = after(randomMove(3, random), shape),
                       .motion = {}};
    const auto source = templateUnderlay().volume;
    Volume anatomy = imageOf(*source, Grid({96, 116, 96}, {{{2, 0, 0, -95}, {0, 2, 0, -131}, {0, 0, 2, -85}}}), shape,
                             [](float value) { return 900 * std::sqrt(value); });
    for (float& value : anatomy.values)
        value += value > 1 ? static_cast<float>(noise * random.normal()) : 0;
    writeNifti(head.participant.anatomy.file, anatomy.grid, {.description = description, .step = 1},
               [&](int) { return std::span(anatomy.values); });

    const Grid& grid = scan.grid;
    const Volume rest = imageOf(*source, grid, head.templateToData, [](float value) { return 1500 - 900 * value; });
    std::vector<int> cells = indices(grid.cells());
    std::erase_if(cells, [&](int cell) { return rest.values[cell] < 300; });
    const SimulatedBrain brain(Grid(grid.shape(), after(inverse(head.templateToData), grid.affine())), cells,
                               scan.planted, random);
    writeFile(dataset + "/task-words_bold.json", fill("{\"RepetitionTime\": %1}\n", scan.tr).toUtf8());
    Motion walk{};
    for (int run = 1; run <= scan.runs; ++run) {
        const Run& files =
            head.participant.runs.emplace_back(pathOf("func", fill("task-words_run-%1_bold.nii.gz", run)),
                                               pathOf("func", fill("task-words_run-%1_events.tsv", run)));
        std::vector<int> order = indices(count(scan.labels));
        random.shuffle(order);
        RunTiming timing{.volumes = static_cast<int>((20 + scan.period * count(order)) / scan.tr), .tr = scan.tr};
        QByteArray events = tsvLine({"onset", "duration", "trial_type"});
        for (const int stimulus : order) {
            const Event& event = timing.events.emplace_back(4 + scan.period * count(timing.events), scan.period / 2,
                                                            scan.labels[stimulus], QString());
            events += tsvLine({toText(event.onset), toText(event.duration), event.stimulus});
        }
        writeFile(files.events.file, events);
        const Matrix responses = eventRegressors(timing, Hrf::glover);
        const int first = count(head.motion);
        for (int volume = 0; volume < timing.volumes; ++volume) {
            head.motion.push_back(walk);
            for (int at = 0; at < 6; ++at) {
                const double limit = scan.reach * (at < 3 ? 1 : degree);
                walk[at] = std::clamp(walk[at] + 0.08 * limit * random.normal(), -limit, limit);
            }
        }
        Array2D<float> block(16, grid.cells());
        const auto render = [&](int volume) {
            std::vector<float> still = rest.values;
            for (int trial = 0; trial < count(order); ++trial)
                if (responses(trial, volume) != 0)
                    for (int at = 0; at < count(cells); ++at)
                        still[cells[at]] += static_cast<float>(10 * noise * responses(trial, volume) *
                                                               brain.signal()(order[trial], at));
            const std::span<float> values = block.row(volume % block.rows());
            reslice(still, grid, inverse(affineOf(head.motion[first + volume], grid.middle().mm)), values);
            Random own(index, first + volume);
            for (const double drift = 1 + 0.02 * volume / timing.volumes; float& value : values)
                value = static_cast<float>(
                    std::abs(drift * value + noise * 2 * std::numbers::sqrt3 * (own.uniform() - 0.5)));
        };
        writeNifti(
            files.bold.file, grid, {.volumes = timing.volumes, .description = description, .step = 1}, [&](int volume) {
                if (volume % block.rows() == 0)
                    parallelFor(std::min(block.rows(), timing.volumes - volume), [&](int at) { render(volume + at); });
                return block.row(volume % block.rows());
            });
    }
    return head;
}

} // namespace voxicon
