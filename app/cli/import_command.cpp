#include "app/cli/commands.h"
#include "core/io/files.h"
#include "core/pipeline/import/bids_import.h"
#include "core/pipeline/import/file_names.h"
#include "core/pipeline/import/import.h"
#include "core/pipeline/import/story_import.h"
#include "core/pipeline/study_file.h"
#include "core/pipeline/workspace.h"
#include "core/study/inputs.h"

#include <QRegularExpression>

namespace voxicon {
namespace {

struct Given {
    std::vector<std::string> files;
    std::optional<double> tr;
    std::string runColumn;
    std::vector<std::string> holds;
    std::vector<std::string> roles;
    bool keepsOrder = false;
    Json recipe = Json::object();
};

Study studyOfBids(const BidsRecipe& recipe, QStringList& notes) {
    Study study;
    study.participants = importBids(recipe, notes);
    study.analyses = defaultAnalyses();
    adaptToStories(study);
    study.simulated = inspectBids(recipe).simulated;
    return study;
}

void chooseColumn(std::vector<ImportFile>& files, QString ImportFile::* member, const QString& name) {
    QStringList all;
    for (ImportFile& file : files) {
        all << file.columns;
        if (!file.columns.contains(name, Qt::CaseInsensitive))
            continue;
        file.*member = name;
        if (file.role == Role::ignored && member == &ImportFile::labelColumn)
            std::tie(file.role, file.name) = std::pair(Role::trials, participantIn(file.path));
    }
    all.removeDuplicates();
    if (!all.contains(name, Qt::CaseInsensitive))
        throw Error(fill(Tr::tr("no table has a column \"%1\". They have %2"), name, quotedList(all)));
}

/// Those called like `names`, such as rater*.csv. A matrix among several in a file goes by its own name too.
std::vector<ImportFile*> filesCalled(std::vector<ImportFile>& files, const QString& names) {
    const auto fits = [&, pattern = QRegularExpression::fromWildcard(names)](const QString& name) {
        return name == names || name.contains(pattern);
    };
    std::vector<ImportFile*> found;
    for (ImportFile& file : files)
        if (fits(QFileInfo(file.path).fileName()) || QFileInfo(names).absoluteFilePath() == file.path ||
            (!file.variable.isEmpty() && fits(file.name)))
            found.push_back(&file);
    if (found.empty())
        throw Error(fill(Tr::tr("no file is called \"%1\""), names));
    return found;
}

QString listedName(const ImportFile& file) {
    return file.variable.isEmpty() ? QFileInfo(file.path).fileName() : file.name;
}

void chooseRole(std::vector<ImportFile>& files, const QString& choice) {
    const qsizetype key = roleKeys().indexOf(choice.section('=', -1));
    if (key < 0 || !choice.contains('='))
        throw Error(fill(Tr::tr("--role takes FILE=ROLE, where the role is one of %1"), roleKeys().join(", ")));
    const auto role = static_cast<Role>(key);
    for (ImportFile* file : filesCalled(files, choice.section('=', 0, -2))) {
        if (!std::ranges::contains(file->possibleRoles, role))
            throw fileError(file->path,
                            fill(Tr::tr("it cannot take the role \"%1\". %2"), roleKeys()[key], file->summary));
        if (servesOthers(role) != servesOthers(file->role))
            file->name = servesOthers(role) ? participantIn(file->path) : stemOf(file->path);
        file->role = role;
    }
}

/// It names its files, since one answer for all could turn a model upside down.
void chooseHolds(std::vector<ImportFile>& files, const QString& choice) {
    const QString kind = choice.section('=', -1);
    if (!choice.contains('=') || (kind != "similarities" && kind != "dissimilarities"))
        throw Error(Tr::tr("--holds takes FILE=similarities or FILE=dissimilarities"));
    for (ImportFile* file : filesCalled(files, choice.section('=', 0, -2))) {
        file->holds = kind == "similarities" ? Holds::similarities : Holds::dissimilarities;
        file->isNoteworthy = false; // as a guess
    }
}

/// As the window does, but with all that are in doubt, and with the options that answer.
void refuseDoubts(const std::vector<ImportFile>& files) {
    QStringList squares;
    for (const ImportFile& file : files) {
        if (isInDoubt(file) && file.role == Role::trials)
            throw fileError(file.path,
                            fill(Tr::tr("it is not sorted by \"%1\", so the patterns may be in another order than its "
                                        "rows. Sort it as they are or, if it is, give --keep-order"),
                                 file.unsortedBy));
        if (isInDoubt(file))
            squares << listedName(file);
    }
    if (!squares.empty())
        throw Error(fill(Tr::tr("nothing says what these hold: %1"), squares.join(", ")) + ". " +
                    Tr::tr("--holds takes FILE=similarities or FILE=dissimilarities"));
}

Study studyOfFiles(const QStringList& paths, const BidsRecipe& recipe, const Given& given, QStringList& notes) {
    std::vector<ImportFile> files = inspectFiles(paths, {});
    for (const std::string& choice : given.roles)
        chooseRole(files, QString::fromStdString(choice));
    for (const std::string& choice : given.holds)
        chooseHolds(files, QString::fromStdString(choice));
    for (ImportFile& file : files) {
        file.keepsOrder = given.keepsOrder;
        if (file.unreadable && !QFileInfo(paths[0]).isDir())
            throw Error(file.summary);
        if (file.unreadable)
            notes << file.summary;
        else if (file.isNoteworthy)
            notes << fill(Tr::tr("%1: %2"), shortPath(file.path), file.summary);
    }
    if (given.recipe.contains("column"))
        chooseColumn(files, &ImportFile::labelColumn, recipe.column);
    if (!given.runColumn.empty())
        chooseColumn(files, &ImportFile::runColumn, QString::fromStdString(given.runColumn));
    refuseDoubts(files);
    std::map<Role, QStringList> byRole;
    for (const ImportFile& file : files)
        byRole[file.role] << listedName(file);
    if (std::ranges::all_of(files, [](const ImportFile& file) { return file.role == Role::ignored; }))
        throw Error(Tr::tr("there are no images or tables here"));
    const auto space = static_cast<int>(QStringList{"", "mni", "native"}.indexOf(recipe.space.toLower()));
    if (space < 0 || (space == 0 && needsSpace(files)))
        throw Error(Tr::tr("say which space the images are in: --space mni, or --space native"));
    if (needsTr(files) && !given.tr)
        throw Error(Tr::tr("a matrix does not say what its TR is. Give --tr, in seconds"));
    for (const auto& [role, names] : byRole)
        notes << fill("%1 ← %2", roleLabel(role), quotedList(names));
    Study blank;
    blank.analyses = defaultAnalyses();
    Study study = withImported(blank, files, static_cast<Space>(space), {}, given.tr);
    notes << labelSources(study);
    Cache cache;
    if (const auto workspace = loadWorkspace(study, cache); !workspace->errors.empty())
        notes << fill(Tr::tr("the study cannot run yet: %1"), workspace->errors[0].message);
    return study;
}

QStringList writeImported(Given given) {
    QStringList paths;
    for (const std::string& file : given.files)
        paths << QString::fromStdString(file);
    if (paths.empty() != given.recipe.contains("bids"))
        throw Error(Tr::tr("give either files and folders, or --bids"));
    const bool isBids = paths.empty() || (paths.size() == 1 && isBidsFolder(paths[0]));
    if (!paths.empty())
        given.recipe["bids"] = given.files[0];
    BidsRecipe recipe;
    readSettings(settingsOf<BidsRecipe>(), &recipe, given.recipe, QDir::current());
    QStringList notes;
    const Study study = isBids ? studyOfBids(recipe, notes) : studyOfFiles(paths, recipe, given, notes);
    requireWritable(recipe.out.file, inputFiles(study));
    return notes + writeNewStudy(study, recipe.out.file);
}

} // namespace

void addImportCommand(CLI::App& program) {
    const auto given = std::make_shared<Given>();
    CLI::App& command = addCommand(program, "import", Tr::tr("Make a study of files, or of a BIDS folder"),
                                   [=] { return writeImported(*given); });
    command.add_option("FILES", given->files,
                       Tr::tr("Images, tables and folders, whose roles are guessed as in the window").toStdString());
    addOptions(command, settingsOf<BidsRecipe>(), {}, {given, &given->recipe});
    command.get_option("--bids")->required(false);
    command.get_option("--space")->description(
        Tr::tr("For files, mni or native. For fMRIPrep's outputs, the one to take").toStdString());
    command.add_option("--run-column", given->runColumn,
                       Tr::tr("The column of the table that numbers the runs.").toStdString());
    command
        .add_option(
            "--holds", given->holds,
            Tr::tr("What square matrices hold, as in 'S*.npy=dissimilarities'; repeat it for more").toStdString())
        ->type_name("FILE=KIND")
        ->allow_extra_args(false);
    command
        .add_option("--role", given->roles,
                    Tr::tr("Another role than the guessed one, as in 'rater*.csv=model-matrix'; repeat it for more")
                        .toStdString())
        ->type_name("FILE=ROLE")
        ->allow_extra_args(false);
    command.add_flag(
        "--keep-order", given->keepsOrder,
        Tr::tr("The patterns are in the order of the trials table's rows, whatever its times say").toStdString());
    command
        .add_option("--tr", given->tr,
                    Tr::tr("Seconds from one volume to the next, for runs that are matrices").toStdString())
        ->check(CLI::Range(0.01, 100.0));
}

} // namespace voxicon
