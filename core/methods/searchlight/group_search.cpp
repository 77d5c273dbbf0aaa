#include "core/methods/searchlight/group_search.h"

#include "core/base/linear_algebra.h"

#include <ranges>

namespace voxicon {
namespace {

void requireTestable(const Search& search, const SearchResult& result, int column) {
    const AnalysisPlan& plan = *search.plan;
    const int model = search.models[column / plan.variants()];
    if (!plan.isTested(model))
        throw Error(plan.untested[model].isEmpty() ? plan.scorer->problemWith(model) : plan.untested[model]);
    if (std::ranges::count(result.blind, column) > 0)
        throw Error(Tr::tr("the design cannot tell the model from noise"));
    if (std::isnan(plan.scale.expected) && search.shuffles == 0)
        throw Error(Tr::tr("the chance level of this score is unknown without shuffles"));
}

/// By participant and centre.
Matrix excessesOf(const SearchResult& result, int column) {
    Matrix excesses(result.people(), result.centres->size());
    for (int person = 0, row = column * result.people(); person < excesses.rows(); ++person, ++row)
        std::ranges::transform(result.own.row(row), result.chances.row(row), excesses.row(person).begin(),
                               std::minus{});
    return excesses;
}

/// Of those whose `levels` are `wanted`.
std::vector<double> meansOf(const Matrix& values, std::span<const int> levels, int wanted) {
    std::vector<double> means(values.columns());
    std::vector<double> having(values.columns());
    for (int person = 0; person < values.rows(); ++person) {
        if (levels[person] == wanted) {
            for (int centre = 0; centre < values.columns(); ++centre) {
                if (!std::isnan(values(person, centre))) {
                    means[centre] += values(person, centre);
                    ++having[centre];
                }
            }
        }
    }
    std::ranges::transform(means, having, means.begin(), std::divides{});
    return means;
}

void divide(GroupTest& test, std::span<const int> levelOf) {
    const Matrix all = std::exchange(
        test.values, Matrix(count(levelOf) - static_cast<int>(std::ranges::count(levelOf, -1)), test.values.columns()));
    for (int person = 0; person < all.rows(); ++person) {
        if (levelOf[person] >= 0) {
            std::ranges::copy(all.row(person), test.values.row(count(test.inFirstGroup)).begin());
            test.inFirstGroup.push_back(1 - levelOf[person]);
        }
    }
}

} // namespace

TwoGroups::TwoGroups(const Dataset& data, const QString& factor) {
    for (const Factors& factors : data.factors) {
        const auto found = factors.find(factor);
        if (found != factors.end() && !levels.contains(found->second))
            levels << found->second;
        levelOf.push_back(found == factors.end() ? -1 : static_cast<int>(levels.indexOf(found->second)));
    }
    if (levels.size() != 2 || std::ranges::count(levelOf, 0) < 2 || std::ranges::count(levelOf, 1) < 2)
        throw Error(fill(Tr::tr("the participants' factor \"%1\" must have two levels with at least two participants "
                                "each, and has %2"),
                         factor, levels.empty() ? Tr::tr("none") : quotedList(levels)));
}

QStringList groupingFactors(const Dataset& data) {
    std::map<QString, std::map<QString, int>> sizes;
    for (const auto& [name, level] : data.factors | std::views::join)
        ++sizes[name][level];
    QStringList names;
    for (const auto& [name, levels] : sizes)
        if (levels.size() == 2 && std::ranges::min(levels | std::views::values) >= 2)
            names << name;
    return names;
}

std::vector<MapContrast> contrastsOf(const Search& search, int column) {
    std::vector<MapContrast> contrasts{{.column = column}};
    if (search.difference && search.difference->first == column / search.plan->variants())
        contrasts.push_back({.column = column, .isDifference = true});
    if (const QString& between = search.plan->analysis.searchlight.between; !between.isEmpty())
        contrasts.push_back({.column = column, .between = between});
    return contrasts;
}

TestedMap testMap(const Search& search, const SearchResult& result, const MapContrast& contrast) {
    const AnalysisPlan& plan = *search.plan;
    const bool between = !contrast.between.isEmpty();
    const int variant = contrast.column % plan.variants();
    requireTestable(search, result, contrast.column);
    GroupTest test{.values = excessesOf(result, contrast.column),
                   .twoSided = between || contrast.isDifference,
                   .seed = plan.analysis.seed};
    const int other = contrast.isDifference ? search.difference.value().second * plan.variants() + variant : 0;
    if (contrast.isDifference) {
        requireTestable(search, result, other);
        addScaled(test.values.values(), excessesOf(result, other).values(), -1);
    }
    const std::vector<int> levels =
        between ? TwoGroups(*plan.data, contrast.between).levelOf : std::vector<int>(result.people());
    std::vector<double> effect = meansOf(test.values, levels, 0);
    if (between) {
        addScaled(effect, meansOf(test.values, levels, 1), -1);
        divide(test, levels);
    }
    const bool stimuliOnly = plan.analysis.inference == Inference::stimuli;
    TestedMap tested{.effect = {effect.begin(), effect.end()},
                     .map = testGroup(test, result.centres->neighbours()),
                     .overParticipants =
                         between || search.shuffles == 0 || (result.people() >= enoughParticipants && !stimuliOnly),
                     .overStimuli = !between && search.shuffles > 0};
    // A true response thins out a design's noise, so a difference must also hold as it is.
    const auto sizeOfDifference = [&](int centre) {
        const double plain = std::isnan(plan.scale.expected)
                                 ? effect[centre]
                                 : result.statistics(contrast.column, centre) - result.statistics(other, centre);
        return plain * effect[centre] < 0 ? 0 : std::min(std::abs(plain), std::abs(effect[centre]));
    };
    if (!between) {
        for (int centre = 0; centre < count(effect); ++centre) {
            const double searched =
                contrast.isDifference ? pAmongMaxima(result.differenceMaxima.row(variant), sizeOfDifference(centre))
                                      : result.familyWiseP(contrast.column, result.statistics(contrast.column, centre));
            if (float& p = tested.map.p[centre]; !std::isnan(p))
                p = static_cast<float>(std::fmax(tested.overParticipants ? p : 0, searched));
        }
    }
    return tested;
}

} // namespace voxicon
