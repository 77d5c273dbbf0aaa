#include "core/pipeline/map_files.h"

#include "core/io/nifti.h"
#include "core/jobs/job.h"
#include "core/methods/searchlight/group_search.h"

#include <QDir>

namespace voxicon {
namespace {

class MapWriter {
public:
    MapWriter(const Search& search, const SearchResult& result, const QString& folder, QStringList& notes)
        : search_(search), design_(*search.design), result_(result),
          folder_(QDir(folder).filePath(safeFileName(design_.analysis.name))), notes_(notes) {}

    QStringList run(const QString& who) && {
        for (int column = 0; column < result_.scores.rows(); ++column) {
            const QString stem = who + '_' + nameOf(column);
            const bool isConfounded = design_.checks[column / design_.variants()].of(search_.participant).any();
            add(stem, "score", [=, this](int centre) { return result_.scores(column, centre); });
            if (isConfounded && design_.covariates.empty() && (search_.shuffles > 0 || search_.averages()))
                add(stem, "chance", [=, this](int centre) { return result_.chanceAt(column, centre); });
            if (search_.averages())
                addGroupMaps(who, column);
            else if (search_.shuffles > 0)
                add(stem, "pfwe",
                    [=, this](int centre) { return result_.familyWiseP(column, result_.statistics(column, centre)); });
            flush();
        }
        return paths_;
    }

private:
    using Values = std::function<double(int centre)>;

    [[nodiscard]] QString nameOf(int column) const {
        const QString& model = design_.models[column / design_.variants()].name;
        return design_.variants() > 1 ? fill("%1-%2", model, design_.components[column % design_.variants()]) : model;
    }

    void add(const QString& stem, const QString& kind, Values values) {
        paths_ << folder_.filePath(safeFileName(stem) + '_' + kind + ".nii.gz");
        waiting_.push_back(std::move(values));
    }

    void flush() {
        QStringList marks{design_.data->study.simulated ? "SIMULATED" : "", design_.scale.circular ? "circular" : "",
                          !search_.participant && !search_.averages() ? "fixed-effects" : "", "Voxicon searchlight"};
        marks.removeAll("");
        parallelFor(count(waiting_), [&](int at) {
            const Volume map = result_.toVolume(waiting_[at]);
            writeNifti(paths_.at(count(paths_) - count(waiting_) + at), map.grid, {.description = marks.join(' ')},
                       [&](int) { return std::span(map.values); });
        });
        waiting_.clear();
    }

    void addGroupMaps(const QString& who, int column) {
        const QString& between = design_.analysis.searchlight.between;
        addTest(who + '_' + nameOf(column), {.column = column});
        if (search_.difference && search_.difference->first == column / design_.variants())
            addTest(who + '_' + nameOf(column) + "-minus-" +
                        nameOf(search_.difference->second * design_.variants() + column % design_.variants()),
                    {.column = column, .isDifference = true});
        if (!between.isEmpty())
            addTest(TwoGroups(*design_.data, between).levels.join("-minus-") + '_' + nameOf(column),
                    {.column = column, .between = between});
    }

    void addTest(const QString& stem, const MapContrast& contrast) {
        const auto note = [&](const QString& text) {
            notes_ << fill(Tr::tr("analysis \"%1\": %2"), design_.analysis.name, text);
        };
        std::shared_ptr<const TestedMap> tested;
        try {
            tested = std::make_shared<TestedMap>(testMap(search_, result_, contrast));
        } catch (const Error& error) {
            return note(fill(Tr::tr("no p for \"%1\", because %2"), stem, error.message));
        }
        if (contrast.isDifference || !contrast.between.isEmpty())
            add(stem, "score", [=](int centre) { return tested->effect[centre]; });
        add(stem, "t", [=](int centre) { return tested->map.t[centre]; });
        add(stem, "tfce", [=](int centre) { return tested->map.enhanced[centre]; });
        add(stem, "pfwe", [=](int centre) { return tested->map.p[centre]; });
        if (search_.shuffles == 0)
            note(Tr::tr("without shuffles, the group maps' p holds only for these stimuli"));
        if (search_.shuffles == 0 && result_.people() < enoughParticipants)
            note(fill(Tr::tr("with fewer than %1 participants, sign flips cannot reach p ≤ 0.05"), enoughParticipants));
    }

    const Search& search_;
    const Design& design_;
    const SearchResult& result_;
    QDir folder_;
    QStringList& notes_;
    QStringList paths_;
    std::vector<Values> waiting_;
};

} // namespace

QStringList writeMaps(const Search& search, const SearchResult& result, const QString& folder, const QString& who,
                      QStringList& notes) {
    return MapWriter(search, result, folder, notes).run(who);
}

} // namespace voxicon
