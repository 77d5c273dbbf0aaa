#pragma once

#include "core/study/study.h"

namespace voxicon {

/// What a file is to a study.
enum class Role {
    ignored,
    patterns,
    mitchell,
    trials,
    participantMatrix,
    brainMask,
    anatomy,
    stimuli,
    features,
    vectors,
    labels,
    modelMatrix,
    regionMask,
    atlas,
    spm,
    run,
    events,
    timings,
    transform,
    transformer,
    words,
    parcels,
    positions,
    mesh
};

[[nodiscard]] QString roleLabel(Role role);

/// As they are typed on the command line, in the order of Role.
[[nodiscard]] QStringList roleKeys();

[[nodiscard]] constexpr bool bringsParticipant(Role role) {
    return role == Role::patterns || role == Role::mitchell || role == Role::participantMatrix || role == Role::spm ||
           role == Role::run;
}

/// Whether a file in this role, if it has no name, goes to every entry that can take it.
[[nodiscard]] constexpr bool servesOthers(Role role) {
    return role == Role::trials || role == Role::brainMask || role == Role::anatomy || role == Role::labels ||
           role == Role::events || role == Role::timings || role == Role::transform || role == Role::words ||
           role == Role::parcels || role == Role::positions || role == Role::mesh;
}

/// A file that is about to join a study: how it was read, and a guess at its role that the user may change.
struct ImportFile {
    QString path;
    Role role = Role::ignored;
    std::vector<Role> possibleRoles{Role::ignored};
    /// Of its participant, model or region. Trials, a brain mask or an anatomy without one serve every participant.
    QString name{};
    QString summary{}; ///< How it was read, or why it could not be.
    bool unreadable = false;
    QList<QStringList> preview{}; ///< A header, then the first rows.
    std::vector<int> labels{};    ///< Of an image that could be an atlas.
    bool singleVolume = false;
    bool simulated = false;           ///< Its header says so.
    std::vector<std::size_t> shape{}; ///< Of a matrix or a table of numbers.
    int words = 0;                    ///< Of a story.
    QString twin{};                   ///< The right hemisphere's file, if this is the left one of a pair.
    int vertices = 0;                 ///< In a hemisphere of a surface.
    bool givesTr = false;             ///< A surface file's header does.
    QStringList columns{};            ///< Of a table with a header.
    QString labelColumn{};            ///< The one with the stimulus or the word, if it is not called as usual.
    QString runColumn{};
    std::map<QString, QStringList> texts{}; ///< By column, if the table is small.
    QStringList list{};                     ///< The lines of a file that is only a list.
    bool lacksLabels = false;               ///< A table or an array of nothing but numbers.
    Holds holds = Holds::dissimilarities;   ///< Of a square matrix; unstated where that is in doubt.
    bool isNoteworthy = false;              ///< Its summary tells of a guess or of why it is left out.
    QString variable{}; ///< Of a file of several square matrices, each of which is an entry. Its `name` is set from the
                        ///< start.
    bool realigns = true;    ///< A single slice cannot be.
    int shuffledIndex = 0;   ///< The column, from 1, that numbers its rows in another order.
    bool namesRows = false;  ///< The stimuli table, where it also serves the matrices that lack labels.
    QString unsortedBy{};    ///< Of trials: a column that is out of order, so that the patterns may be in another.
    bool keepsOrder = false; ///< The user says that they are in that of the rows.
};

/// Whether withImported needs the user's word on it.
[[nodiscard]] bool isInDoubt(const ImportFile& file);

/// Reads each of `paths`, and the files within any folders among them, and guesses what they are to `study`.
[[nodiscard]] std::vector<ImportFile> inspectFiles(const QStringList& paths, const Study& study);

/// How many trials of each stimulus the file lists, as a sentence; empty if it lists none.
[[nodiscard]] QString trialCountsText(const ImportFile& file);

/// Which list went to which matrices, for the user to check.
[[nodiscard]] QStringList labelSources(const Study& study);

/// Whether the files bring participants whose space has to be asked for.
[[nodiscard]] bool needsSpace(const std::vector<ImportFile>& files);

/// A transformer or a baseline, set to read the one of the stimuli table's `columns` that is named for it.
[[nodiscard]] Model readingText(Model model, const QStringList& columns);

/// Whether they bring runs that cannot say what their TR is.
[[nodiscard]] bool needsTr(const std::vector<ImportFile>& files);

/// `study` with the files added in their roles. Throws if the roles contradict each other. `columns` are those of its
/// stimuli table.
[[nodiscard]] Study withImported(Study study, const std::vector<ImportFile>& files, Space space,
                                 QStringList columns = {}, std::optional<double> tr = {});

} // namespace voxicon
