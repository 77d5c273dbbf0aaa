#include "app/figures/guess_round.h"

#include "core/base/linear_algebra.h"
#include "core/base/random.h"
#include "core/data/voxel_map.h"
#include "core/methods/classify/class_details.h"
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
        if (code[at] > 0 || bars.empty())
            bars.emplace_back(labels[others[at]], code[at]);
    return barsOf(title, Tr::tr("Similarity − mean"), bars, colour);
}

/// It takes the colours of the image `beside` it, if that is drawn already.
Figure barcodeOf(const QString& title, const QString& axis, const QString& unit, std::span<const double> values,
                 const Figure& beside) {
    Matrix strip(1, count(values));
    std::ranges::copy(values, strip.values().begin());
    return {.title = title,
            .x = {.title = axis, .high = 1.0 * count(values), .wholeNumbers = true},
            .y = {.groups = {{QString(), 1}}},
            .heatMap = HeatMap{
                .values = strip,
                .scale = beside.heatMap
                             ? beside.heatMap->scale
                             : ColourScale::centredOn(0, 2.5 * std::sqrt(dot(values, values) / count(values)), unit)}};
}

/// Two classes' means over a fold's training trials, and one of its test trials.
GuessRound makeTrialRound(const ResultView& view, std::uint64_t number) {
    const AnalysisPlan& plan = view.plan;
    const Classification& classification = classificationOf(plan);
    if (const QString problem = classification.problemWith(view.model); !problem.isEmpty())
        throw Error(problem);
    Random random(number);
    const auto anyOf = [&](const auto& all) { return all[random.below(count(all))]; };
    const RegionActivity& activity = *anyOf(view.shownActivities());
    const TrialDesign& design = classification.design(activity.participant);
    const Labelling truth = design.labelling();
    const TrialFold whole = anyOf(design.folds(truth, view.model == 1));
    const int trial = anyOf(whole.test);
    std::set<int> rivals;
    for (const int other : whole.train)
        rivals.insert(truth.classes[other]);
    rivals.erase(truth.classes[trial]);
    if (rivals.empty())
        throw Error(Tr::tr("this fold has only one class to learn from"));
    std::array offered{truth.classes[trial], anyOf(std::vector(std::from_range, rivals))};
    std::ranges::sort(offered);
    const std::vector<TrialFold> folds =
        foldsOfPair({{.train = whole.train, .test = {trial}}}, truth.classes, offered[0], offered[1]);
    const std::vector<int>& train = folds[0].train;
    const HeldOutTrials held = classification.heldOut(
        classification.weigherFor(activity, plan.analysis.classifier, count(train)), folds, truth.classes);

    const Matrix byTrial = converted<double>(classification.patterns(activity, activity.voxels)).transposed();
    Matrix images(3, byTrial.columns());
    for (const int other : train)
        addScaled(images.row(truth.classes[other] == offered[0] ? 0 : 1), byTrial.row(other),
                  1.0 / static_cast<double>(std::ranges::count(train, truth.classes[other],
                                                               [&](int one) { return truth.classes[one]; })));
    addScaled(images.row(2), byTrial.row(trial));
    const QStringList& names = classification.classes().names;
    GuessRound round{.words = {names[offered[0]], names[offered[1]]},
                     .firstIsA = truth.classes[trial] == offered[0],
                     .margin = held.evidence(trial, offered[0]) - held.evidence(trial, offered[1]),
                     .caption =
                         view.caption({view.result.rows[activity.participant].name, plan.models[view.model].name}),
                     .isOfTrial = true};
    const std::shared_ptr<Domain>& domain = plan.data->patterns[activity.participant]->domain;
    for (int place = 0; place < images.rows(); ++place) {
        const QString title = place < 2 ? fill(Tr::tr("Mean of \"%1\""), round.words[place]) : Tr::tr("Held-out trial");
        if (domain) {
            const auto volume = std::make_shared<Volume>(domain->toVolume(activity.voxels, images.row(place)));
            round.maps[place] = {.volume = volume,
                                 .scale = place == 1
                                              ? round.maps[0].scale
                                              : ColourScale::centredOn(0, typicalReach(*volume), Tr::tr("Response")),
                                 .title = title};
            round.middle = domain->middleOf(activity.voxels);
        } else {
            round.images[place] = barcodeOf(title, Tr::tr("Voxels"), Tr::tr("Response"), images.row(place),
                                            place == 1 ? round.images[0] : Figure());
        }
        centre(images.row(place));
        scaleToUnit(images.row(place));
    }
    round.matches = barsOf(
        Tr::tr("The trial is like the mean of"), Tr::tr("Correlation"),
        {{round.words[0], dot(images.row(0), images.row(2))}, {round.words[1], dot(images.row(1), images.row(2))}},
        Theme::series(0));
    return round;
}

} // namespace

GuessRound makeGuessRound(const ResultView& view, std::uint64_t number) {
    if (view.plan.figures.contains(MethodFigure::classes))
        return makeTrialRound(view, number);
    requireMatrices(view.plan);
    const AnalysisPlan& plan = view.plan;
    const std::vector<const RegionActivity*> activities = view.shownActivities();
    if (plan.stimulusCount() < 5)
        throw Error(Tr::tr("guessing needs at least five stimuli"));
    Random random(number);
    const RegionActivity& activity = *activities[random.below(count(activities))];
    const Matrix& model = plan.models[view.model].data->similarity;
    const QStringList& labels = plan.stimuli.shownNames();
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
    Matrix matches(2, 2); // by pairing and image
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
            round.images[side] = patterns.dissimilarity ? barcodeOf(title, Tr::tr("Similarity to the other stimuli"),
                                                                    Tr::tr("Similarity − mean"), code, round.images[0])
                                                        : barcodeOf(title, Tr::tr("Voxels"), Tr::tr("Response"),
                                                                    responses.row(shown[side]), round.images[0]);
        }
        round.inBrain[side] = nearest(fill(Tr::tr("Image %1 is like"), letter), labels, others, code, Theme::series(0));
        round.inModel[side] = nearest(fill(Tr::tr("\"%1\" is like"), round.words[side]), labels, others,
                                      codeOf(model, offered[side], others), Theme::series(1));
        scaleToUnit(code);
        for (const int word : {0, 1}) {
            std::vector<double> meaning = codeOf(model, offered[word], others);
            scaleToUnit(meaning);
            matches(word == side ? 0 : 1, side) = dot(code, meaning);
        }
    }
    std::vector<std::pair<QString, double>> sums;
    for (const int pairing : {0, 1})
        sums.emplace_back(fill("%1: A = %2", pairing + 1, round.words[pairing]),
                          matches(pairing, 0) + matches(pairing, 1));
    round.matches =
        barsOf(Tr::tr("How well each pairing matches"), Tr::tr("A's match + B's match"), sums, paper().chance);
    for (const int pairing : {0, 1})
        round.sums << fill("%1 + %2 = %3", decimalText(matches(pairing, 0), 2), decimalText(matches(pairing, 1), 2),
                           decimalText(sums[pairing].second, 2))
                          .replace("+ -", "− ");
    return round;
}

} // namespace voxicon
