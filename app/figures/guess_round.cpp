#include "app/figures/guess_round.h"

#include "core/base/linear_algebra.h"
#include "core/base/random.h"
#include "core/data/voxel_map.h"
#include "core/methods/decoding/similarity_codes.h"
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
    requireMatrices(view.plan);
    const AnalysisPlan& plan = view.plan;
    std::vector<const RegionActivity*> activities = view.result.activities();
    std::erase_if(activities, [&](const RegionActivity* activity) {
        return view.participant.value_or(activity->participant) != activity->participant;
    });
    if (activities.empty())
        throw Error(noScoreFigure(view.scoreRow().problem).message);
    if (plan.stimulusCount() < 5)
        throw Error(Tr::tr("guessing needs at least five stimuli"));
    Random random(number);
    const RegionActivity& activity = *activities[random.below(count(activities))];
    const Matrix& model = plan.models[view.model].data->similarity;
    const QStringList& labels = plan.stimuli.labels;
    std::vector<int> others = indices(count(labels));
    random.shuffle(others);
    const std::array shown{others[0], others[1]};
    others.erase(others.begin(), others.begin() + 2);
    std::ranges::sort(others);
    const std::array offered{std::min(shown[0], shown[1]), std::max(shown[0], shown[1])};

    const Patterns& patterns = *plan.data->patterns[activity.participant];
    const Matrix responses = plan.patterns(activity.participant, activity.voxels, Normalise::centre).transposed();
    GuessRound round{.words = {labels[offered[0]], labels[offered[1]]},
                     .firstIsA = offered == shown,
                     .caption = view.caption({plan.scale.caution, view.result.rows[activity.participant].name,
                                              plan.models[view.model].name})};
    round.margin = (round.firstIsA ? 1 : -1) * pairMargin(activity.similarity, model, {}, shown[0], shown[1]);
    std::vector<std::pair<QString, double>> matches(4);
    for (const int side : {0, 1}) {
        const QString letter(QChar('A' + side));
        const QString title = fill(Tr::tr("Image %1"), letter);
        std::vector<double> code = codeOf(activity.similarity, shown[side], others);
        if (patterns.domain) {
            const auto volume =
                std::make_shared<Volume>(patterns.domain->toVolume(activity.voxels, responses.row(shown[side])));
            round.maps[side] = {.volume = volume,
                                .scale = side == 1
                                             ? round.maps[0].scale
                                             : ColourScale::centredOn(0, typicalReach(*volume), Tr::tr("Response")),
                                .title = title};
            round.middle = patterns.domain->middleOf(activity.voxels);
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
