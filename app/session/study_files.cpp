#include "app/session/study_files.h"

#include "app/report/report.h"
#include "core/base/resources.h"
#include "core/data/raw/preparation.h"
#include "core/examples/demo.h"
#include "core/examples/story_demo.h"
#include "core/io/files.h"
#include "core/pipeline/cluster/shards.h"
#include "core/pipeline/relinking.h"
#include "core/pipeline/results/result_files.h"
#include "core/pipeline/study_file.h"
#include "core/pipeline/workspace.h"

namespace voxicon {
namespace {

using Answer = FileQuestions::Answer;
using Question = FileQuestions::Question;

constexpr auto recentKey = "recentStudies";

void addToRecent(const QString& path) {
    constexpr int listed = 10;
    QStringList recent = QStringList{path} + StudyFiles::recentStudies();
    recent.removeDuplicates();
    userSettings().setValue(recentKey, recent.mid(0, listed));
}

} // namespace

StudyFiles::StudyFiles(Document& document, std::shared_ptr<Cache> cache, FileQuestions& user)
    : document_(document), cache_(std::move(cache)), user_(user), recovery_(document) {
    for (const Runner* runner : {&reader_, &saver_, &exporter_, &recoverer_})
        connect(runner, &Runner::failed, this, [this](const Error& error) { Q_EMIT failed(error.message); });
    connect(&document, &Document::refused, this, &StudyFiles::failed);
    connect(&saver_, &Runner::failed, this, [this] { afterSaving_.clear(); });
    connect(&saver_, &Runner::idle, this, &StudyFiles::saveNext);
    connect(&exporter_, &Runner::failed, this, [this] { afterExporting_ = {}; });
    connect(&exporter_, &Runner::idle, this, [this] {
        if (const Then then = std::exchange(afterExporting_, {}))
            whenFreeToQuit(then);
    });
    document.open(newStudy(), {}, true);
}

Study StudyFiles::newStudy() {
    Study study;
    study.analyses = defaultAnalyses();
    return study;
}

QStringList StudyFiles::recentStudies() { return userSettings().value(recentKey).toStringList(); }

void StudyFiles::openNew() {
    whenSaved([this] {
        reader_.cancel();
        document_.open(newStudy(), {}, true);
    });
}

void StudyFiles::open(const QString& path) {
    read({.locate = [absolute = QFileInfo(path).absoluteFilePath()] { return absolute; }});
}

void StudyFiles::openDemo() { read({.locate = cachedDemo, .needsPath = true}); }

void StudyFiles::openStoryDemo() { read({.locate = cachedStoryDemo, .needsPath = true}); }

void StudyFiles::read(const Opening& opening) {
    reader_.restart([=, this, saves = savesDone_](const Runner::Post& post) {
        const QString path = opening.locate();
        const QString hash = QFileInfo(path).isFile() ? inFile(path, [&] { return contentHash(path); }) : QString();
        post([=, this, study = readStudy(path)] {
            // A save may write this very file, so it is read again once nothing is left to save.
            if (saver_.busy() || saves != savesDone_ ||
                (document_.modified() && opening.givenUp != document_.revision()))
                return whenSaved([=, this] {
                    read(
                        {[own = path] { return QString(own); }, opening.needsPath, opening.then, document_.revision()});
                });
            document_.open(study, path, opening.needsPath, hash);
            if (!opening.needsPath)
                addToRecent(path);
            if (opening.then)
                opening.then();
        });
    });
}

void StudyFiles::openLesson(const QString& path) {
    reader_.restart([=, this](const Runner::Post& post) {
        post([this, lesson = readLesson(path)] {
            const auto begin = [=, this] { Q_EMIT lessonOpened(lesson); };
            const std::map<QString, QString (*)()> simulated{{"demo", cachedDemo},
                                                             {"noise", writeNoiseStudy},
                                                             {"order", writeOrderStudy},
                                                             {"classes", writeClassesStudy},
                                                             {"story", cachedStoryDemo}};
            if (lesson.study.isEmpty())
                begin();
            else if (simulated.contains(lesson.study))
                read({.locate = simulated.at(lesson.study), .needsPath = true, .then = begin});
            else
                read({.locate = [=] { return lesson.study; }, .then = begin});
        });
    });
}

void StudyFiles::openMerged(const QString& folder, const Then& then) {
    cache_->store.alsoRead(shardFolder(folder));
    preparedStore().alsoRead(shardFolder(folder));
    const auto locate = [=] {
        QString study = studyOfShards(folder);
        if (study.isEmpty())
            throw fileError(shardFolder(folder), Tr::tr("there are no finished shards here"));
        return study;
    };
    read({.locate = locate, .then = then});
}

void StudyFiles::openTemplate(TemplateRecipe recipe, const Then& then) {
    if (recipe.simulate)
        recipe.out = {cachePath(fill("templates/%1%2.voxicon", static_cast<int>(recipe.study),
                                     QString(recipe.published ? "p" : "") + (recipe.raw ? "r" : "")))};
    reader_.restart([=, this, cache = cache_](const Runner::Post& post) {
        try {
            if (recipe.simulate) // it is only a cached copy
                QFile::remove(recipe.out.file);
            const auto opened = [=, this, notes = writeTemplate(recipe, *cache)] {
                then();
                if (!notes.empty())
                    Q_EMIT reported(notes[0].left(1).toUpper() + notes[0].mid(1));
            };
            post([=, this] { read({[=] { return recipe.out.file; }, recipe.simulate, opened}); });
        } catch (const Error& error) {
            post([=, this] {
                Q_EMIT failed(error.message);
                Q_EMIT templateFailed(recipe);
            });
        }
    });
}

void StudyFiles::offerRecovery() {
    const auto offer = [this](const Recovery::Draft& draft) {
        const QString name = draft.path.isEmpty() ? Tr::tr("New study") : shortPath(draft.path);
        QString text = fill(Tr::tr("Voxicon ended before the changes to \"%1\" were saved. Bring them back?"),
                            draft.study.title.isEmpty() ? name : draft.study.title);
        if (draft.isOvertaken)
            text += "\n\n" + Tr::tr("The study's file has been changed since. Saving will keep a copy of it.");
        user_.ask(Question::recover, text, [=, this](Answer answer) {
            if (answer == Answer::no)
                QFile::remove(draft.file);
            if (answer == Answer::yes)
                whenSaved([=, this] {
                    reader_.cancel();
                    recovery_.restore(draft);
                });
        });
    };
    recoverer_.restart([=](const Runner::Post& post) {
        if (const std::optional<Recovery::Draft> draft = Recovery::abandoned())
            post([=, found = *draft] { offer(found); });
    });
}

void StudyFiles::relink(const QString& folder) {
    reader_.restart([=, this, study = document_.study()](const Runner::Post& post) {
        post([=, this, found = relinked(study, folder)] {
            if (document_.study() == study)
                document_.edit(Tr::tr("Find the moved files"), found);
        });
    });
}

void StudyFiles::save(const QString& path, const Then& then) {
    unsaved_.push({path.isEmpty() ? path : QFileInfo(path).absoluteFilePath(), then});
    saveNext();
}

void StudyFiles::saveNext() {
    while (!saver_.busy() && !unsaved_.empty()) {
        Saving saving = std::move(unsaved_.front());
        unsaved_.pop();
        if (saving.path.isEmpty())
            saving.path = document_.needsPath() ? user_.choosePath() : document_.path();
        if (!saving.path.isEmpty())
            write(saving, document_.study(), document_.fileHash());
    }
    if (!saver_.busy())
        for (const Then& then : std::exchange(afterSaving_, {}))
            whenSaved(then);
}

void StudyFiles::write(const Saving& saving, const Study& study, const QString& knownHash) {
    saver_.enqueue([=, this, from = document_.path(), revision = document_.revision()](const Runner::Post& post) {
        const QString& path = saving.path;
        copyOwnFiles(from, path);
        const Study placed = withOwnFilesOf(study, from, path);
        QStringList notes;
        if (isAmong(path, {from}) && contentHash(path) != knownHash) // another program has written it meanwhile
            notes = writeNewStudy(placed, path);
        else
            writeStudy(placed, path);
        post([=, this, hash = studyHash(placed, path)] {
            ++savesDone_;
            if (from != path && revision != document_.revision() && notes.empty())
                return write(saving, study, hash); // an edit may have brought an own file that is not copied yet
            document_.markSaved(study, path, hash);
            addToRecent(path);
            Q_EMIT reported(fill(Tr::tr("Saved %1"), shortPath(path)));
            if (!notes.empty())
                Q_EMIT failed(fill(Tr::tr("another program had changed the file; %1"), notes[0]));
            if (saving.then)
                afterSaving_.push_back(saving.then);
        });
    });
}

void StudyFiles::exportTo(const QString& folder) {
    exporter_.enqueue([=, this, study = document_.study(), base = document_.folder().path(),
                       cache = cache_](const Runner::Post& post) {
        runStudy(study, base, folder, *cache);
        post([=, this] {
            Q_EMIT reported(
                fill(Tr::tr("Wrote scores.tsv and provenance.json to %1"), QDir::toNativeSeparators(folder)));
        });
    });
}

void StudyFiles::reportTo(const QString& path) {
    exporter_.enqueue([=, this, study = document_.study(), base = document_.folder().path(),
                       cache = cache_](const Runner::Post& post) {
        writeReport(study, base, path, *cache);
        post([=, this] { Q_EMIT reported(fill(Tr::tr("Saved %1"), shortPath(path))); });
    });
}

void StudyFiles::whenSaved(const Then& then) {
    if (saver_.busy())
        return afterSaving_.push_back(then);
    if (!document_.modified())
        return then();
    user_.ask(Question::save, fill(Tr::tr("Save the changes to \"%1\"?"), document_.title()),
              [=, this, revision = document_.revision()](Answer answer) {
                  if (answer == Answer::yes)
                      save({}, then);
                  else if (answer == Answer::no)
                      revision == document_.revision() && !saver_.busy() ? then() : whenSaved(then);
              });
}

void StudyFiles::whenFreeToQuit(const Then& then) {
    if (!exporter_.busy())
        return whenSaved(then);
    user_.ask(Question::wait, Tr::tr("Results are still being exported. Quit when they are written?"),
              [=, this](Answer answer) {
                  if (answer == Answer::yes && exporter_.busy())
                      afterExporting_ = then;
                  else if (answer != Answer::cancel)
                      whenSaved(then);
              });
}

} // namespace voxicon
