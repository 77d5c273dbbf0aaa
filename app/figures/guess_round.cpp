#include "app/figures/guess_round.h"

#include "core/analysis/similarity_codes.h"
#include "core/base/linear_algebra.h"
#include "core/base/random.h"
#include "core/brain/voxel_map.h"
#include "widgets/theme.h"

#include <QLocale>

namespace voxicon {
namespace {

using enum Mark::Shape;

std::vector<double> codeOf(const Matrix& similarity, int stimulus, std::span<const int> others) {
    std::vector<double> code;
    for (const int other : others)
        code.push_back(similarity(stimulus, other));
    centre(code);
    return code;
}

Figure barsOf(const QString& title, const QString& axis, const std::vector<std::pair<QString, double>>& bars,
              const QColor& colour) {
    Figure figure{.title = title, .y = {.high = 1.0 * count(bars), .downward = true}};
    std::vector<double> extent{0};
    for (int row = 0; const auto& [label, value] : bars) {
        figure.marks.push_back({box, {value, row + 0.15}, {0, row + 0.85}, colour, label});
        figure.y.groups.push_back({.label = label, .end = 1.0 * ++row});
        extent.push_back(value);
    }
    figure.x = axisAround(axis, std::ranges::min(extent), std::ranges::max(extent));
    return figure;
}

Figure nearest(const QString& title, const QStringList& labels, std::span<const int> others,
               std::span<const double> code, const QColor& colour) {
    std::vector<int> order = indices(count(others));
    std::ranges::stable_sort(order, std::greater{}, [&](int at) { return code[at]; });
    std::vector<std::pair<QString, double>> bars;
    for (const int at : slice(order, 0, 5))
        bars.emplace_back(labels[others[at]], code[at]);
    return barsOf(title, Tr::tr("Similarity − mean"), bars, colour);
}

Figure barcodeOf(const QString& title, const QString& axis, std::span<const double> values) {
    Matrix strip(1, count(values));
    std::ranges::copy(values, strip.values().begin());
    return {.title = title,
            .x = {.title = axis, .high = 1.0 * count(values), .wholeNumbers = true},
            .y = {.groups = {{QString(), 1}}},
            .heatMap =
                HeatMap{.values = strip,
                        .scale = ColourScale::centredOn(0, 2.5 * std::sqrt(dot(values, values) / count(values)), {})}};
}

} // namespace

GuessRound makeGuessRound(const ResultView& view, std::uint64_t number) {
    const Design& design = view.design;
    std::vector<const Brain*> brains = view.result.brains();
    std::erase_if(brains, [&](const Brain* brain) {
        return view.participant.value_or(brain->participant) != brain->participant;
    });
    if (brains.empty())
        throw Error(noScoreFigure(view.scoreRow().problem).message);
    if (design.stimulusCount() < 5)
        throw Error(Tr::tr("guessing needs at least five stimuli"));
    Random random(number);
    const Brain& brain = *brains[random.below(count(brains))];
    const Matrix& model = design.models[view.model].data->similarity;
    const QStringList& labels = design.stimuli.labels;
    std::vector<int> others = indices(count(labels));
    random.shuffle(others);
    const std::array shown{others[0], others[1]};
    others.erase(others.begin(), others.begin() + 2);
    std::ranges::sort(others);
    const std::array offered{std::min(shown[0], shown[1]), std::max(shown[0], shown[1])};

    const Patterns& patterns = *design.data->patterns[brain.participant];
    const Matrix responses = design.patterns(brain.participant, brain.voxels, Normalise::centre).transposed();
    GuessRound round{.words = {labels[offered[0]], labels[offered[1]]},
                     .firstIsA = offered == shown,
                     .caption = view.caption({design.scale.caution, view.result.rows[brain.participant].name,
                                              design.models[view.model].name})};
    round.margin = (round.firstIsA ? 1 : -1) * pairMargin(brain.similarity, model, {}, shown[0], shown[1]);
    std::vector<std::pair<QString, double>> matches(4);
    for (const int side : {0, 1}) {
        const QString letter(QChar('A' + side));
        const QString title = fill(Tr::tr("Image %1"), letter);
        std::vector<double> code = codeOf(brain.similarity, shown[side], others);
        if (patterns.geometry) {
            const auto volume =
                std::make_shared<Volume>(patterns.geometry->toVolume(brain.voxels, responses.row(shown[side])));
            round.maps[side] = {.volume = volume,
                                .scale = side == 1
                                             ? round.maps[0].scale
                                             : ColourScale::centredOn(0, typicalReach(*volume), Tr::tr("Response")),
                                .title = title};
            round.middle = patterns.geometry->middleOf(brain.voxels);
        } else {
            round.images[side] = patterns.dissimilarity
                                     ? barcodeOf(title, Tr::tr("Similarity to the other stimuli"), code)
                                     : barcodeOf(title, Tr::tr("Voxels"), responses.row(shown[side]));
        }
        round.inBrain[side] = nearest(fill(Tr::tr("Image %1 is like"), letter), labels, others, code, Theme::series(0));
        round.inModel[side] = nearest(fill(Tr::tr("\"%1\" is like"), round.words[side]), labels, others,
                                      codeOf(model, offered[side], others), Theme::series(1));
        scaleToUnit(code);
        for (const int word : {0, 1}) {
            std::vector<double> meaning = codeOf(model, offered[word], others);
            scaleToUnit(meaning);
            matches[(word == side ? 0 : 2) + side] = {letter + " = " + round.words[word], dot(code, meaning)};
        }
    }
    round.matches = barsOf(Tr::tr("How well they match"), Tr::tr("Correlation"), matches, paper().chance);
    for (int at = 0; at < 4; ++at)
        if (outcomeOf(round.margin) == (at < 2 ? 1 : -1))
            round.matches.marks[at].colour = Theme::series(2);
    return round;
}

} // namespace voxicon
