#include "core/pipeline/workspace.h"
#include "core/pipeline/study_file.h"

namespace voxicon {

std::shared_ptr<const AnalysisPlan> Workspace::plan(const QString& analysis) const {
    const qsizetype index = namesIn(study, Section::analyses).indexOf(analysis);
    return index >= 0 ? plans[index] : nullptr;
}

QStringList Workspace::modelNames() const {
    QStringList names;
    if (data)
        for (int model = 0; model < count(data->models); ++model)
            names << data->models[model].model.name;
    return names;
}

bool Workspace::hasDomain() const {
    return data &&
           std::ranges::any_of(data->patterns, [](const auto& patterns) { return patterns->domain.has_value(); });
}

std::shared_ptr<const Workspace> loadWorkspace(const Study& study, Cache& cache) {
    const auto workspace = std::make_shared<Workspace>(study);

    workspace->plans.resize(workspace->study.analyses.size());
    const auto attempt = [&](const auto& step) {
        try {
            step();
        } catch (const Error& error) {
            workspace->errors.push_back(error);
        }
    };
    attempt([&] { workspace->data = loadDataset(workspace->study, cache); });
    if (workspace->data)
        for (int index = 0; index < count(workspace->plans); ++index)
            attempt([&] { workspace->plans[index] = planAnalysis(workspace->data, index, cache, Purpose::showing); });
    attempt([&] {
        workspace->missesFiles =
            std::ranges::any_of(inputFiles(study), [](const QString& file) { return !QFileInfo::exists(file); });
    });
    if (study.analyses.empty())
        workspace->errors.emplace_back(Tr::tr("the study has no analyses yet. Choose one from the Add menu"));
    return workspace;
}

std::vector<Analysis> defaultAnalyses() {
    return {{.name = "decoding", .method = "similarity-decoding"}, {.name = "rsa", .method = "rsa"}};
}

} // namespace voxicon
