#include "core/analysis/score_table.h"

#include "core/brain/atlas.h"
#include "core/io/tsv_writer.h"
#include "core/stats/corrections.h"

#include <ranges>

namespace voxicon {
namespace {

Factors factorsOf(const Design& design, const Region& region, int column) {
    const Study& study = design.data->study;
    Factors factors = design.data->models[design.models[column / design.variants()].index].model.factors;
    for (const auto& [name, value] : region.factors)
        if (!factors.try_emplace(name, value).second && factors[name] != value)
            throw Error(fill(Tr::tr("a model and the region \"%1\" both have the factor \"%2\". Rename one"),
                             region.name, name));
    for (const auto& [name, value] : design.analysis.factors)
        if (!factors.try_emplace(name, value).second && factors[name] != value)
            throw Error(fill(Tr::tr("the analysis \"%1\" has the factor \"%2\", as a model or region does. Rename one"),
                             design.analysis.name, name));
    if (design.variants() > 1)
        factors["components"] = toText(design.components[column % design.variants()]);
    if (design.scale.circular || isCircular(region))
        factors["circular"] = "yes";
    if (anyPart(region, [](const Region& part) { return part.sphere && part.sphere->dragged; }))
        factors["dragged"] = "yes";
    if (study.simulated)
        factors["data"] = "simulated";
    return factors;
}

} // namespace

Matrix AnalysisResult::falseDiscoveryRates(int row) const {
    Matrix rates(count(regions), count(regions.front().rows[row].scores));
    for (int region = 0; region < count(regions); ++region)
        std::ranges::transform(regions[region].rows[row].scores, rates.row(region).begin(), &Score::p);
    std::ranges::copy(voxicon::falseDiscoveryRates(rates.values()), rates.values().begin());
    return rates;
}

QStringList AnalysisResult::notes() const {
    QStringList all = notesOn(design->models);
    for (const QString& note : design->stimuli.notes + QStringList{design->scale.caution})
        if (!note.isEmpty())
            all << fill(Tr::tr("analysis \"%1\": %2"), design->analysis.name, note);
    for (int region = 0; region < count(details); ++region)
        for (const QString& note : details[region].notes)
            all << fill(Tr::tr("region \"%1\": %2"), regions[region].region.name, note);
    for (const RegionResult& result : regions) {
        std::map<QString, QStringList> concerned;
        for (const ResultRow& row : result.rows)
            concerned[row.problem.isEmpty() ? row.note : fill(Tr::tr("no score, because %1"), row.problem)] << row.name;
        concerned.erase("");
        for (const auto& [note, names] : concerned)
            all << fill(Tr::tr("region \"%1\", for %2: %3"), result.region.name, quotedList(names), note);
    }
    return all;
}

AnalysisResult analyseAll(const std::shared_ptr<const Design>& design, Cache& cache) {
    return {.design = design,
            .regions = analyseRegions(*design, expandedRegions(design->data->study, design->analysis, cache), cache)};
}

const QStringList& fixedScoreColumns() {
    static const QStringList columns{"analysis", "participant", "region", "model", "stimuli",
                                     "voxels",   "score",       "chance", "p",     "q"};
    return columns;
}

Sheet scoreSheet(std::span<const AnalysisResult> results) {
    QStringList factorNames;
    for (const AnalysisResult& result : results)
        for (const RegionResult& region : result.regions)
            for (int column = 0; column < count(region.rows.front().scores); ++column)
                for (const auto& factor : factorsOf(*result.design, region.region, column))
                    if (!factorNames.contains(factor.first))
                        factorNames << factor.first;
    Sheet table{.header = fixedScoreColumns() + factorNames};
    for (const AnalysisResult& result : results) {
        const Design& design = *result.design;
        for (int who = 0; !result.regions.empty() && who < count(result.regions.front().rows); ++who) {
            const Matrix rates = result.falseDiscoveryRates(who);
            for (int region = 0; region < count(result.regions); ++region) {
                const Region& spec = result.regions[region].region;
                const ResultRow& row = result.regions[region].rows[who];
                for (int column = 0; column < count(row.scores); ++column) {
                    const Score& score = row.scores[column];
                    QStringList cells{design.analysis.name, row.name, spec.name,
                                      design.models[column / design.variants()].name};
                    const double chance = std::isnan(score.value) ? notAvailable : score.chance(design.scale);
                    for (const double number : {1.0 * design.stimulusCount(), row.voxels, score.value, chance,
                                                score.p(), rates(region, column)})
                        cells << formatNumber(number);
                    const Factors factors = factorsOf(design, spec, column);
                    for (const QString& name : std::as_const(factorNames))
                        cells << (factors.contains(name) ? factors.at(name) : formatNumber(notAvailable));
                    table.rows.push_back(cells);
                }
            }
        }
    }
    return table;
}

} // namespace voxicon
