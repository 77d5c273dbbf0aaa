#include "core/methods/nulls/design_check.h"

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/methods/analysis_plan.h"
#include "core/methods/nulls/places.h"
#include "core/stats/mantel.h"

#include <ranges>

namespace voxicon {
namespace {

using AspectCells = std::array<StandardCells, aspects.size()>;

/// Gives the pairs within a fold the mean of the others, so that they count for nothing.
Matrix acrossFolds(Matrix matrix, std::span<const int> foldOf) {
    double sum = 0;
    double pairs = 0;
    for (int i = 0; i < (foldOf.empty() ? 0 : matrix.rows()); ++i) {
        for (int j = 0; j < i; ++j) {
            sum += foldOf[i] != foldOf[j] ? matrix(i, j) : 0;
            pairs += foldOf[i] != foldOf[j] ? 1 : 0;
        }
    }
    for (int i = 0; i < (pairs > 0 ? matrix.rows() : 0); ++i)
        for (int j = 0; j < matrix.rows(); ++j)
            if (foldOf[i] == foldOf[j])
                matrix(i, j) = sum / pairs;
    return matrix;
}

AspectCells cellsOf(const Schedule& schedule, std::span<const int> foldOf) {
    AspectCells cells;
    parallelFor(count(aspects), [&](int aspect) {
        cells[aspect] = StandardCells(acrossFolds(schedule.matrix(aspects[aspect]), foldOf));
    });
    return cells;
}

/// How a model's agreement with each aspect varies when labels move only among stimuli that have the same runs.
struct WithinRuns {
    static constexpr int shuffles = 100;

    Matrix products{aspects.size(), shuffles + 1};
    bool movesLabels = false; ///< Otherwise too few stimuli have the same runs.
    bool changesModel = false;
    bool knowsOrder = false;

    [[nodiscard]] bool leavesResemblance() const {
        return std::ranges::any_of(indices(products.rows()), [&](int aspect) {
            std::vector null(products.row(aspect).begin() + 1, products.row(aspect).end());
            const double excess = std::abs(products(aspect, 0) - mean(null));
            centre(null);
            return excess > 1e-9 && excess > 2.6 * std::sqrt(dot(null, null) / shuffles);
        });
    }
};

WithinRuns shuffleWithinRuns(const Schedule& schedule, const AspectCells& cells, const Matrix& model, int seed) {
    const std::vector<int> blocks = schedule.ownBlocks();
    const Shuffles own(blocks, seed);
    WithinRuns result{.movesLabels = own.blocks() == std::ranges::max(blocks) + 1, .knowsOrder = schedule.knowsOrder()};
    for (int shuffle = 0; result.movesLabels && shuffle <= WithinRuns::shuffles; ++shuffle, checkpoint()) {
        const std::vector<int> order = own.order(shuffle);
        for (const Aspect aspect : {Aspect::order, Aspect::trials, Aspect::durations})
            if (const auto row = static_cast<int>(aspect); !cells[row].cells.empty())
                result.products(row, shuffle) = shuffledProduct(cells[row], model, order);
        for (int i = 0; !result.changesModel && i < model.rows(); ++i)
            for (int j = 0; j < i; ++j)
                result.changesModel = result.changesModel || model(i, j) != model(order[i], order[j]);
    }
    result.movesLabels = result.movesLabels && (result.changesModel || !schedule.mixesBlocks());
    return result;
}

/// Shuffles within runs are exact, so flips are added only for what those may not see. `within` is needed only where
/// the runs resemble the model.
void chooseNulls(Resemblance& resemblance, const WithinRuns& within) {
    const bool ownRuns = resemblance.in(Aspect::runs) && within.movesLabels;
    const bool flips = ownRuns ? within.leavesResemblance() : std::ranges::count(resemblance.found, true) > 0;
    resemblance.nulls = {flips || (ownRuns && !within.knowsOrder), ownRuns};
    resemblance.setsChance = flips ? NullKind::flips : NullKind::ownRuns;
}

bool isBlind(const Resemblance& resemblance, int units, bool shufflesChangeModel) {
    return (resemblance.needs(NullKind::flips) && units < 2) ||
           (resemblance.needs(NullKind::ownRuns) && !shufflesChangeModel);
}

/// As RSA weighs the pairs: about their mean, and without the diagonal.
Matrix pairWeights(Matrix model) {
    double total = 0;
    for (int i = 0; i < model.rows(); ++i)
        total += std::reduce(model.row(i).begin(), model.row(i).end()) - model(i, i);
    for (int i = 0; i < model.rows(); ++i) {
        for (double& cell : model.row(i))
            cell -= total / model.rows() / (model.rows() - 1);
        model(i, i) = 0;
    }
    return model;
}

class Checker {
public:
    Checker(std::span<const Schedule> schedules, std::span<const Repetitions> repetitions, std::span<const int> foldOf,
            std::vector<const Matrix*> models)
        : schedules_(schedules), foldOf_(foldOf), models_(std::move(models)), modelCells_(models_.size()),
          checks_(models_.size(), {.participants = std::vector<Resemblance>(schedules.size()), .average = {}}) {
        std::ranges::transform(schedules, repetitions, std::back_inserter(sequences_), sequencesOf);
    }

    std::vector<DesignCheck> run() && {
        AspectCells sums;
        for (int person = 0; person < count(schedules_); ++person) {
            const AspectCells own = cellsOf(schedules_[person], foldOf_);
            compare(own, [&](DesignCheck& check) -> Resemblance& { return check.participants[person]; });
            if (schedules_.size() > 1) {
                for (int aspect = 0; aspect < count(aspects); ++aspect) {
                    if (own[aspect].cells.empty())
                        continue;
                    sums[aspect].cells.resize(own[aspect].cells.size());
                    addScaled(sums[aspect].cells, own[aspect].cells);
                }
            }
        }
        for (StandardCells& sum : sums)
            sum = StandardCells(std::move(sum.cells), models_[0]->rows());
        compare(sums, [](DesignCheck& check) -> Resemblance& { return check.average; });
        addNulls();
        parallelFor(count(models_), [&](int model) { markKeptPlaces(model); });
        for (DesignCheck& check : checks_)
            check.average = schedules_.size() == 1 ? check.participants[0] : check.average;
        return std::move(checks_);
    }

private:
    void compare(const AspectCells& design, const std::function<Resemblance&(DesignCheck&)>& place) {
        if (std::ranges::all_of(design, [](const StandardCells& one) { return one.cells.empty(); }))
            return;
        parallelFor(count(models_), [&](int model) {
            StandardCells& cells = modelCells_[model];
            if (cells.size == 0)
                cells = StandardCells(*models_[model]);
            Resemblance& resemblance = place(checks_[model]);
            for (int aspect = 0; aspect < count(aspects); ++aspect) {
                if (design[aspect].cells.empty() || cells.cells.empty())
                    continue;
                resemblance.correlations[aspect] = dot(design[aspect].cells, cells.cells);
                resemblance.found[aspect] = resembles(design[aspect], cells, *models_[model]);
            }
        });
    }

    void addNulls() {
        std::vector<WithinRuns> together(models_.size());
        Array2D<char> changesModel(count(models_), count(schedules_));
        for (int person = 0; person < count(schedules_); ++person) {
            const Schedule& schedule = schedules_[person];
            const auto looksWithin = [&](const DesignCheck& check) {
                return check.average.in(Aspect::runs) || check.participants[person].in(Aspect::runs);
            };
            const AspectCells cells =
                std::ranges::any_of(checks_, looksWithin) ? cellsOf(schedule, foldOf_) : AspectCells();
            parallelFor(count(models_), [&](int model) {
                const WithinRuns own = looksWithin(checks_[model])
                                           ? shuffleWithinRuns(schedule, cells, *models_[model], person)
                                           : WithinRuns();
                chooseNulls(checks_[model].participants[person], own);
                WithinRuns& all = together[model];
                addScaled(all.products.values(), own.products.values());
                all.movesLabels = own.movesLabels && (all.movesLabels || person == 0);
                all.knowsOrder = own.knowsOrder && (all.knowsOrder || person == 0);
                changesModel(model, person) = own.changesModel ? 1 : 0;
            });
        }
        for (int model = 0; model < count(models_); ++model) {
            Resemblance& average = checks_[model].average;
            chooseNulls(average, together[model]);
            int mostUnits = 0;
            // What shows on average is the design's habit, also in someone whose own check is too weak to see it.
            for (int person = 0; Resemblance& own : checks_[model].participants) {
                std::ranges::transform(own.nulls, average.nulls, own.nulls.begin(), std::logical_or{});
                own.setsChance = average.setsChance == NullKind::flips ? NullKind::flips : own.setsChance;
                own.blind = isBlind(own, schedules_[person].flippable(), changesModel(model, person) != 0);
                mostUnits = std::max(mostUnits, schedules_[person++].flippable());
            }
            average.blind = isBlind(average, mostUnits, std::ranges::max(changesModel.row(model)) != 0);
        }
    }

    /// Flips cancel only what differs between runs. What shows over all participants is the design's habit.
    void markKeptPlaces(int model) {
        DesignCheck& check = checks_[model];
        if (!check.anywhere())
            return;
        const Matrix weights = pairWeights(*models_[model]);
        PlaceAgreement all;
        for (int person = 0; person < count(schedules_); ++person) {
            if (Resemblance& own = check.participants[person]; own.needs(NullKind::flips)) {
                const PlaceAgreement one(sequences_[person], weights);
                own.blind = own.blind || one.isBeyondLuck();
                all.add(one);
            }
        }
        if (!check.average.needs(NullKind::flips) || !all.isBeyondLuck())
            return;
        check.average.blind = true;
        for (Resemblance& own : check.participants)
            own.blind = true;
    }

    std::span<const Schedule> schedules_;
    std::vector<Sequences> sequences_; ///< By participant.
    std::span<const int> foldOf_;
    std::vector<const Matrix*> models_;
    std::vector<StandardCells> modelCells_;
    std::vector<DesignCheck> checks_;
};

std::vector<DesignCheck> checkSample(const AnalysisPlan& plan, std::span<const int> foldOf,
                                     std::span<const int> models) {
    constexpr int sampleSize = 2048;
    const auto sampleOf = [&](const auto& all) {
        return std::vector(std::from_range, all | std::views::stride(ceilDivide(plan.stimulusCount(), sampleSize)));
    };
    std::vector<Repetitions> repetitions(plan.participantCount());
    std::vector<Schedule> schedules;
    for (int person = 0; person < count(repetitions); ++person) {
        repetitions[person] = sampleOf(plan.stimuli.repetitions[person]);
        schedules.emplace_back(plan.data->patterns[person]->trials, repetitions[person]);
    }
    std::vector<Matrix> similarities(models.size());
    std::vector<const Matrix*> matrices;
    for (const int model : models) {
        const ModelData& data = *plan.models[model].data;
        const Matrix& similarity = similarities[matrices.size()] = similarityOfFeatures(
            cellsAt(data.features, sampleOf(indices(plan.stimulusCount())), indices(data.features.columns())),
            data.distance.value_or(Distance::euclidean), data.scale.value_or(Scale::none));
        matrices.push_back(&similarity);
    }
    return Checker(schedules, repetitions, sampleOf(foldOf), matrices).run();
}

} // namespace

std::vector<DesignCheck> checkDesign(const AnalysisPlan& plan, Cache& cache) {
    const std::vector<BuiltModel>& models = plan.models;
    if (plan.story) // whose folds hold out whole stretches
        return {models.size(),
                DesignCheck{.participants = std::vector<Resemblance>(plan.participantCount()), .average = {}}};
    const std::vector<int> foldOf = plan.folds.foldOf(plan.stimulusCount());
    QString key = plan.data->key + plan.stimuli.labels.join('\n');
    for (const int fold : foldOf)
        key += toText(fold) + ' ';
    std::vector<DesignCheck> checks(models.size());
    std::vector<int> wanted;
    std::vector<const Matrix*> matrices;
    for (int model = 0; model < count(models); ++model) {
        if (const auto known = cache.peek<DesignCheck>(key + models[model].key)) {
            checks[model] = *known;
        } else {
            wanted.push_back(model);
            matrices.push_back(&models[model].data->similarity);
        }
    }
    if (wanted.empty())
        return checks;
    for (int at = 0; const DesignCheck& check :
                     plan.hasMatrices() ? Checker(plan.schedules, plan.stimuli.repetitions, foldOf, matrices).run()
                                        : checkSample(plan, foldOf, wanted)) {
        const int model = wanted[at++];
        checks[model] = *cache.get(key + models[model].key, [&] { return check; });
    }
    return checks;
}

} // namespace voxicon
