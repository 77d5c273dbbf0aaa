#include "core/methods/stimulus_set.h"

#include "core/base/labels.h"
#include "core/base/limits.h"
#include "core/base/linear_algebra.h"
#include "core/methods/run_blocks.h"

#include <QLocale>
#include <algorithm>

namespace voxicon {
namespace {

/// Every label that can be a stimulus: the table's, or else those of all participants.
QStringList knownLabels(const Dataset& data) {
    if (data.stimuli) {
        QStringList labels = data.stimuli->labels();
        std::ignore = data.stimuli->rowsOf(labels); // which refuses repeated ones
        return labels;
    }
    QStringList labels;
    for (const auto& patterns : data.patterns) {
        const LabelIndex earlier(labels);
        for (const QString& label : patterns->trials.labels)
            if (earlier.find(label) == LabelIndex::absent)
                labels << label;
        labels.removeDuplicates();
    }
    return labels;
}

std::vector<bool> passesFilters(const Dataset& data, const Analysis& analysis, const QStringList& labels,
                                QStringList& notes) {
    std::vector<bool> passes = passing(data, analysis.where, labels);
    const LabelIndex index(labels);
    for (const QString& label : data.study.exclude + analysis.exclude) {
        if (index.find(label) != LabelIndex::absent)
            passes[index.find(label)] = false;
        else
            notes << fill(Tr::tr("\"%1\" is to be left out, but there is no such stimulus"), label);
    }
    return passes;
}

/// The trials of each label in `index`, and the labels of the other trials.
std::pair<Repetitions, QStringList> sortTrials(const Trials& trials, const LabelIndex& index, int labels) {
    std::vector<int> order = indices(count(trials.labels));
    if (!trials.runs.empty())
        std::ranges::stable_sort(order, {}, [&](int trial) { return trials.runs[trial]; });
    std::pair<Repetitions, QStringList> sorted{Repetitions(labels), {}};
    for (const int trial : order) {
        if (const int label = index.find(trials.labels[trial]); label != LabelIndex::absent)
            sorted.first[label].push_back(trial);
        else
            sorted.second << trials.labels[trial];
    }
    return sorted;
}

RunsOfStimuli runsOf(const Trials& trials, const Repetitions& repetitions) {
    RunsOfStimuli runs(repetitions.size());
    if (!trials.runs.empty())
        for (int stimulus = 0; stimulus < count(runs); ++stimulus)
            for (const int trial : repetitions[stimulus])
                runs[stimulus].insert(trials.runs[trial]);
    return runs;
}

/// Leaving out what someone lacks is offered only if anything would remain.
void requireEveryStimulus(const Dataset& data, std::span<const Repetitions> trialsOf, std::span<const int> chosen,
                          const QStringList& known) {
    const auto isCommon = [&](int label) {
        return std::ranges::none_of(trialsOf, [&](const Repetitions& trials) { return trials[label].empty(); });
    };
    for (int person = 0; person < count(trialsOf); ++person) {
        QStringList lacking;
        QStringList spare;
        for (const int label : chosen)
            if (!isCommon(label))
                (trialsOf[person][label].empty() ? lacking : spare) << known[label];
        if (lacking.empty())
            continue;
        const Trials& trials = data.patterns[person]->trials;
        const LabelIndex listed(known);
        std::ranges::copy_if(trials.labels, std::back_inserter(spare),
                             [&](const QString& label) { return listed.find(label) == LabelIndex::absent; });
        forItem(data.study, {.section = Section::participants, .index = person}, [&] {
            if (std::ranges::none_of(chosen, isCommon))
                throw fileError(
                    trials.file,
                    fill(Tr::tr("no stimulus is common to all participants. It has %1, where others have %2"),
                         quotedList(trials.labels.mid(0, 3)), quotedList(lacking.mid(0, 3))) +
                        nearMatchesText(lacking, spare));
            inFile(trials.file, [&] { requireNoneMissing(lacking, spare); });
        });
    }
}

/// They may be two words, as Polish and polish are.
QStringList notesOnCase(const QStringList& labels) {
    std::map<QString, QStringList> spellings;
    for (const QString& label : labels)
        spellings[label.toCaseFolded()] << label;
    QStringList twins;
    for (const auto& [folded, all] : spellings)
        twins << (all.size() > 1 ? all : QStringList());
    if (twins.empty())
        return {};
    return {fill(Tr::tr("these differ only in letter case, and count as different stimuli: %1"), quotedList(twins))};
}

/// Empty if the stimuli table has no such column. An empty cell leaves the `usual` text.
QStringList translatedColumn(const Dataset& data, const QString& name, std::span<const int> rows, QStringList usual) {
    if (!data.stimuli || !data.stimuli->header().contains(name))
        return {};
    const auto column = static_cast<int>(data.stimuli->header().indexOf(name));
    for (int at = 0; at < count(usual); ++at)
        if (const QString text = data.stimuli->text(rows[at], column); !text.isEmpty())
            usual[at] = text;
    return usual;
}

} // namespace

QStringList valuesOf(const Dataset& data, const QString& column, const QStringList& labels) {
    if (column.compare(stimulusColumn, Qt::CaseInsensitive) == 0 &&
        (!data.stimuli || !data.stimuli->findColumn(column)))
        return labels;
    if (!data.stimuli)
        throw Error(fill(Tr::tr("the column \"%1\" needs the study's \"stimuli\" table"), column));
    const QStringList cells = data.stimuli->texts(data.stimuli->column(column));
    const LabelIndex rows(data.stimuli->labels());
    QStringList values;
    for (const QString& label : labels)
        values << cells.value(rows.find(label));
    return values;
}

std::vector<bool> passing(const Dataset& data, const StimulusFilter& filter, const QStringList& labels) {
    std::vector<bool> passes(labels.size(), true);
    for (const auto& [name, wanted] : filter) {
        const QStringList values = valuesOf(data, name, labels);
        for (int at = 0; at < count(values); ++at)
            passes[at] = passes[at] && wanted.contains(values[at], Qt::CaseInsensitive);
        QStringList known = valuesOf(data, name, knownLabels(data));
        known.removeDuplicates();
        for (const QString& value : wanted)
            if (!known.contains(value, Qt::CaseInsensitive) && (data.stimuli || !data.patterns.empty()))
                throw fileError(data.stimuli ? data.stimuli->path() : data.patterns[0]->trials.file,
                                fill(Tr::tr("no stimulus has \"%1\" in the column \"%2\", which holds %3"), value, name,
                                     quotedList(known)));
    }
    return passes;
}

StimulusSet joinStimuli(const Dataset& data, const Analysis& analysis) {
    StimulusSet set;
    const QStringList known = knownLabels(data);
    const LabelIndex index(known);
    const std::vector<bool> passes = passesFilters(data, analysis, known, set.notes);
    const auto item = [](int participant) { return StudyItem{.section = Section::participants, .index = participant}; };

    std::vector<Repetitions> trialsOf;
    for (int participant = 0; participant < count(data.patterns); ++participant) {
        auto [repetitions, others] = sortTrials(data.patterns[participant]->trials, index, count(known));
        trialsOf.push_back(std::move(repetitions));
        const int dropped = count(others);
        others.removeDuplicates();
        if (dropped > 0)
            set.notes << fill(Tr::tr("%1: trials that the stimuli table does not list are dropped (%2): %3"),
                              describe(data.study, item(participant)), dropped, quotedList(others));
    }
    std::vector<int> chosen = indices(count(known));
    std::erase_if(chosen, [&](int label) {
        const auto lacks = [&](const Repetitions& trials) { return trials[label].empty(); };
        return !passes[label] || (!trialsOf.empty() && std::ranges::all_of(trialsOf, lacks));
    });
    if (count(chosen) > limits::stimuli)
        throw Error(fill(Tr::tr("there are %1 stimuli, beyond the limit of %2"), chosen.size(), limits::stimuli));
    std::ranges::sort(chosen, {}, [&](int label) { return known[label]; });

    const std::optional<int> category = data.stimuli ? data.stimuli->findColumn("category") : std::nullopt;
    for (const int label : chosen) {
        set.labels << known[label];
        if (data.stimuli && category)
            set.categories << data.stimuli->text(label, *category);
    }
    set.notes << notesOnCase(set.labels);
    requireEveryStimulus(data, trialsOf, chosen, known);
    const QString language = QLocale::languageToCode(QLocale().language());
    set.ownNames = translatedColumn(data, "stimulus_" + language, chosen, set.labels);
    set.ownCategories = translatedColumn(data, "category_" + language, chosen, set.categories);
    std::vector<RunsOfStimuli> runs;
    for (int participant = 0; participant < count(trialsOf); ++participant) {
        Repetitions& repetitions = set.repetitions.emplace_back();
        for (const int label : chosen)
            repetitions.push_back(std::move(trialsOf[participant][label]));
        runs.push_back(runsOf(data.patterns[participant]->trials, repetitions));
    }
    set.blocks = runBlocks(runs, count(set.labels));
    return set;
}

Matrix stimulusPatterns(const Responses& responses, const Repetitions& repetitions, std::span<const int> voxels,
                        Normalise normalise) {
    Matrix patterns(count(voxels), count(repetitions));
    for (int row = 0; row < count(voxels); ++row) {
        const std::span<const float> values = responses.of(voxels[row]);
        const double baseline = normalise == Normalise::none ? responses.baseline(voxels[row]) : 0;
        for (int stimulus = 0; stimulus < count(repetitions); ++stimulus) {
            double sum = 0;
            for (const int trial : repetitions[stimulus])
                sum += values[trial];
            patterns(row, stimulus) = baseline + sum / count(repetitions[stimulus]);
        }
        if (normalise == Normalise::centre)
            centre(patterns.row(row));
        else if (normalise == Normalise::zscore)
            zscore(patterns.row(row));
    }
    return patterns;
}

} // namespace voxicon
