#include "core/methods/stored_results.h"

#include "core/io/archive.h"
#include "core/io/files.h"
#include "core/methods/details/model_comparison.h"
#include "core/study/content_key.h"

#include <QLocale>

namespace voxicon {
namespace {

void transfer(Archive& archive, RegionResult& result) {
    archive(result.participants, result.pairs, result.ceiling);
    archive.each(result.rows, [&](ResultRow& row) {
        archive(row.name, row.voxels, row.problem, row.note);
        archive.each(row.scores, [&](Score& score) {
            Draws draws = score.draws ? *score.draws : Draws();
            archive(score.value, score.statistic, score.isBeyond, score.stimuliOnly, score.baseline, score.shuffles,
                    score.reached, score.nullSum, draws.observed, draws.steps, score.people, score.pParticipants);
            DesignNull& null = score.design;
            archive(null.applies, null.setsChance, null.blind, null.p, null.leastP, null.chance, null.threshold);
            score.draws = draws.steps.empty() ? nullptr : std::make_shared<Draws>(std::move(draws));
        });
    });
}

void transfer(Archive& archive, SearchResult& result) {
    archive(result.blind);
    for (Array2D<float>* values : result.arrays())
        archive(*values);
    for (SearchNull& null : result.nulls)
        archive(null.reached);
}

void transfer(Archive& archive, ModelComparison& result) {
    archive(result.samples, result.participants, result.overStimuli, result.models, result.chances, result.pairs,
            result.notes);
}

void transfer(Archive& archive, TestedMap& result) {
    archive(result.effect, result.map.t, result.map.enhanced, result.map.p, result.overParticipants,
            result.overStimuli);
}

template <class Result> std::optional<Result> unpack(const std::optional<QByteArray>& bytes, Result blank) {
    if (!bytes)
        return std::nullopt;
    Archive archive(*bytes);
    transfer(archive, blank);
    return blank;
}

QByteArray pack(auto result) {
    Archive archive;
    transfer(archive, result);
    return archive.bytes();
}

} // namespace

StoredResults::StoredResults(const AnalysisPlan& plan, Cache& cache) : plan_(plan), cache_(cache) {
    if (!cache.store.active())
        return;
    const Study& whole = plan.data->study;
    Study study;
    study.stimuli = whole.stimuli;
    study.labelColumn = whole.labelColumn;
    study.exclude = whole.exclude;
    study.participants = whole.participants;
    study.models = whole.models;
    study.analyses = {plan.analysis};
    key_ = contentKey(study, whole.participants, cache);
    if (!inputsUnchanged())
        key_.clear();
}

bool StoredResults::inputsUnchanged() const { return fileStamps(plan_.data->files) == plan_.data->stamps; }

QString StoredResults::keyOf(const Region& region) const {
    Study study;
    study.regions = {region};
    return key_ + contentKey(study, plan_.data->study.participants, cache_);
}

QString StoredResults::keyOf(const Search& search) const {
    return key_ + cacheKey(search).chopped(search.plan->key.size());
}

QString StoredResults::keyOf(const Search& search, const MapContrast& contrast) const {
    QString key = fill("%1 test %2 %3", keyOf(search), contrast.column, contrast.isDifference ? 1 : 0);
    if (!contrast.between.isEmpty())
        for (const int level : TwoGroups(*plan_.data, contrast.between).levelOf)
            key += ' ' + toText(level);
    return key;
}

std::optional<RegionResult> StoredResults::find(const Region& region) const {
    return key_.isEmpty() ? std::nullopt : unpack(cache_.store.read(keyOf(region)), RegionResult{.region = region});
}

void StoredResults::keep(const RegionResult& result) const {
    if (const QString key = key_.isEmpty() ? key_ : keyOf(result.region); !key.isEmpty() && inputsUnchanged())
        cache_.store.write(key, pack(result));
}

std::optional<ModelComparison> StoredResults::findBootstrap(const Region& region, int variant) const {
    return key_.isEmpty() ? std::nullopt
                          : unpack(cache_.store.read(keyOf(region) + toText(variant)), ModelComparison());
}

void StoredResults::keepBootstrap(const Region& region, int variant, const ModelComparison& comparison) const {
    if (!key_.isEmpty() && inputsUnchanged())
        cache_.store.write(keyOf(region) + toText(variant), pack(comparison));
}

std::optional<SearchResult> StoredResults::find(const Search& search) const {
    const std::optional<QByteArray> bytes = key_.isEmpty() ? std::nullopt : cache_.store.read(keyOf(search));
    return bytes ? unpack(bytes, SearchResult{.centres = centresOf(search)}) : std::nullopt;
}

void StoredResults::keep(const Search& search, const SearchResult& result) const {
    if (!key_.isEmpty() && inputsUnchanged())
        cache_.store.write(keyOf(search), pack(result));
}

std::optional<TestedMap> StoredResults::find(const Search& search, const MapContrast& contrast) const {
    return key_.isEmpty() ? std::nullopt : unpack(cache_.store.read(keyOf(search, contrast)), TestedMap());
}

void StoredResults::keep(const Search& search, const MapContrast& contrast, const TestedMap& tested) const {
    if (!key_.isEmpty() && inputsUnchanged())
        cache_.store.write(keyOf(search, contrast), pack(tested));
}

} // namespace voxicon
