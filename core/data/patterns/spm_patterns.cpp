#include "core/data/patterns/spm_patterns.h"

#include "core/base/labels.h"
#include "core/base/linear_algebra.h"
#include "core/data/patterns/pattern_formats.h"
#include "core/io/arrays.h"
#include "core/io/nifti.h"

#include <QDir>
#include <QRegularExpression>

namespace voxicon {
namespace {

/// Of the struct at `index`; null if there is none.
const ArrayValue* fieldOf(const ArrayValue* value, const char* name, int index = 0) {
    const qsizetype field = value != nullptr ? value->fields.indexOf(name) : -1;
    const qsizetype at = field >= 0 ? index * value->fields.size() + field : -1;
    return at >= 0 && at < count(value->members) ? &value->members[at] : nullptr;
}

/// From SPM.Sess(run).U, whose entries name their conditions.
void addTimes(SpmBeta& beta, const ArrayValue& model, qsizetype earlierNamesakes) {
    const ArrayValue* conditions = fieldOf(fieldOf(&model, "Sess"), "U", beta.run - 1);
    for (int index = 0; const ArrayValue* names = fieldOf(conditions, "name", index); ++index) {
        const ArrayValue* onsets = fieldOf(conditions, "ons", index);
        const ArrayValue* durations = fieldOf(conditions, "dur", index);
        if (onsets == nullptr ||
            cleanLabel((names->members.empty() ? *names : names->members[0]).texts.value(0)) != beta.stimulus)
            continue;
        beta.onsets = onsets->numbers;
        beta.duration = durations == nullptr || durations->numbers.empty() ? 0 : mean(durations->numbers);
        if (earlierNamesakes-- == 0)
            return;
    }
}

[[noreturn]] void refuseBasis(const QString& path) {
    throw fileError(path,
                    Tr::tr("the model spreads each response over several basis functions, such as FIR bins, so no "
                           "one beta is a trial's pattern. Estimate it with the canonical HRF"));
}

ArrayValue readModel(const QString& path) {
    std::vector<ArrayValue> variables = readArrays(path);
    const auto model = std::ranges::find(variables, QString("SPM"), &ArrayValue::name);
    return model == variables.end() ? ArrayValue() : std::move(*model);
}

QStringList namesInModel(const ArrayValue& model, const QString& path) {
    const ArrayValue* cells = fieldOf(fieldOf(&model, "xX"), "name");
    if (cells == nullptr)
        throw fileError(path, Tr::tr("it has no SPM.xX.name, so it is not a first-level model"));
    if (const ArrayValue* basis = fieldOf(fieldOf(&model, "xBF"), "name");
        basis != nullptr && !basis->texts.value(0, "hrf").startsWith("hrf", Qt::CaseInsensitive))
        refuseBasis(path);
    QStringList names;
    for (const ArrayValue& cell : cells->members)
        names << cell.texts.value(0);
    return names;
}

} // namespace

std::vector<SpmBeta> listSpmBetas(const QString& folder) {
    const QString model = QDir(folder).filePath("SPM.mat");
    const ArrayValue contents = isListed(model) ? readModel(model) : ArrayValue();
    const QStringList names = isListed(model) ? namesInModel(contents, model) : QStringList();
    const QStringList files = imagesCalled(folder, "beta_[0-9][0-9][0-9][0-9]");
    static const QRegularExpression trial(R"(^Sn\((\d+)\) (.+)\*bf\(1\)$)",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression modulator(R"(.x.+\^\d+$|\*bf\(\d+\)x)"); // or a Volterra term
    const auto betaOf = [](const QString& file, const QString& name) {
        const QRegularExpressionMatch match = trial.match(name);
        return SpmBeta{.file = file,
                       .name = name,
                       .stimulus = match.captured(2).contains(modulator) ? QString() : cleanLabel(match.captured(2)),
                       .run = match.captured(1).toInt()};
    };
    std::vector<SpmBeta> betas;
    for (int number = 1; number <= count(names); ++number) {
        const QString stem = QString("beta_%1").arg(number, 4, 10, QChar('0'));
        betas.push_back(betaOf(files.filter('/' + stem + '.').value(0), names[number - 1]));
        if (betas.back().file.isEmpty() && !betas.back().stimulus.isEmpty())
            throw fileError(model,
                            fill(Tr::tr("it lists \"%1\", but %2 is not in its folder"), names[number - 1], stem));
        if (!betas.back().stimulus.isEmpty() && betas.back().run > 0)
            addTimes(betas.back(), contents, names.first(number - 1).count(names[number - 1]));
    }
    if (names.empty()) {
        for (const QString& file : files) {
            if (const QString stem = QString("beta_%1").arg(betas.size() + 1, 4, 10, QChar('0'));
                QFileInfo(file).baseName() != stem)
                throw fileError(folder, fill(Tr::tr("\"%1\" is missing"), stem));
            const QString description = NiftiReader(file).header().description;
            if (description.size() >= 79)
                throw fileError(file, Tr::tr("its description is cut short. Put SPM.mat beside it"));
            betas.push_back(betaOf(file, description.section(" - ", 1).trimmed()));
        }
    }
    // The HRF and its two derivatives make three.
    if (std::ranges::any_of(betas, [](const SpmBeta& beta) { return beta.name.endsWith("*bf(4)"); }))
        refuseBasis(folder);
    if (std::ranges::all_of(betas, [](const SpmBeta& beta) { return beta.stimulus.isEmpty(); }))
        throw fileError(folder, Tr::tr("no beta here is named like Sn(1) dog*bf(1), in SPM.mat or in its header"));
    return betas;
}

Patterns loadSpmPatterns(const Participant& participant) {
    const QString folder = pathFor(participant.spm, participant);
    Patterns patterns{.trials = {.file = folder, .labels = {}}};
    QStringList files;
    const std::vector<SpmBeta> betas = listSpmBetas(folder);
    for (const SpmBeta& beta : betas) {
        if (beta.stimulus.isEmpty())
            continue;
        for (const double onset : beta.onsets)
            patterns.trials.showings.push_back({.trial = count(files), .onset = onset});
        patterns.trials.durations.push_back(beta.duration);
        files << beta.file;
        patterns.trials.labels << beta.stimulus;
        patterns.trials.runs.push_back(beta.run - 1);
    }
    if (std::ranges::any_of(betas, [](const SpmBeta& beta) {
            return !beta.stimulus.isEmpty() &&
                   (beta.onsets.empty() || !std::isfinite(mean(beta.onsets) + beta.duration));
        })) {
        patterns.trials.showings.clear();
        patterns.trials.durations.clear();
    }
    patterns.notes << fill(
        Tr::tr("%1 of %2 betas are trials; the rest are constants, confounds, derivatives or modulators"), files.size(),
        betas.size());
    Participant masked = participant;
    if (!masked.mask)
        masked.mask = {imagesCalled(folder, "mask").value(0)};
    readImageTrials(patterns, masked, files);
    return patterns;
}

} // namespace voxicon
