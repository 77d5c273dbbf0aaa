#include "app/window/shell/add_menu.h"
#include "app/session/region_editor.h"
#include "core/methods/method.h"
#include "core/pipeline/import/import.h"
#include "core/pipeline/study_file.h"
#include "core/study/method_keys.h"
#include "core/study/model_grid.h"

#include <QFileDialog>

namespace voxicon {

AddMenu::AddMenu(Session& session, QAction* addFiles, QWidget* parent)
    : QMenu(Tr::tr("&Add"), parent), session_(session) {
    addAction(addFiles);
    addAction(Tr::tr("Model from a &Transformer…"), this, [this] {
        const QString file =
            QFileDialog::getOpenFileName(parentWidget(), Tr::tr("Choose a language model"), {}, "GGUF (*.gguf)");
        if (file.isEmpty())
            return;
        addTextModel({.name = QFileInfo(file).baseName(), .transformer = {file}});
        session_.changeView([](View& view) { view.page = Page::layers; });
    })->setObjectName("add.transformer");
    addAction(Tr::tr("Model from Word &Vectors…"), this, [this] {
        if (const QString file = QFileDialog::getOpenFileName(parentWidget(), Tr::tr("Choose a file of word vectors"));
            !file.isEmpty())
            add(Section::models, &Study::models, Model{.name = QFileInfo(file).baseName(), .vectors = {file}});
    });
    addAction(Tr::tr("Model from a C&orpus…"), this, [this] {
        build(corpusBuilder(freshOutput("corpus", "vec")));
    })->setObjectName("add.corpus");
    addAction(Tr::tr("Model from an &LSTM…"), this, [this] {
        build(lstmBuilder(freshOutput("lstm", "lstm")));
    })->setObjectName("add.lstm");
    addAction(Tr::tr("Model from I&mages…"), this, &AddMenu::addImageModel);
    QMenu* columns = addMenu(Tr::tr("Model from a &Column of the Stimuli"));
    connect(this, &QMenu::aboutToShow, this, [=, this] { listColumns(columns); });
    addAction(Tr::tr("Baseline: Length"), this,
              [this] { addTextModel({.name = "length", .baseline = Baseline::length}); });
    QAction* position = addAction(Tr::tr("Baseline: Position"), this,
                                  [this] { addTextModel({.name = "position", .baseline = Baseline::position}); });
    QAction* rate = addAction(Tr::tr("Baseline: Word Rate"), this,
                              [this] { addTextModel({.name = "rate", .baseline = Baseline::rate}); });
    connect(this, &QMenu::aboutToShow, this, [=, this] {
        const Workspace& workspace = *session_.workspace();
        position->setEnabled(workspace.study.hasStories() || !workspace.stimulusColumns().empty());
        rate->setEnabled(workspace.study.hasStories());
    });
    addSeparator();
    keep_ = addAction(Tr::tr("&Keep the Region on Show"), Qt::Key_K, this, [this] {
        session_.regions().add({session_.regionToKeep()});
        Q_EMIT added({.section = Section::regions, .index = count(session_.document().study().regions) - 1}, true);
    });
    addSeparator();
    listAnalyses();

    const auto enableKeep = [this] {
        const Region region = session_.region();
        keep_->setEnabled(region.name.isEmpty() || session_.view().picked);
    };
    connect(&session, &Session::viewChanged, this, enableKeep);
    connect(&session, &Session::workspaceChanged, this, enableKeep);
}

template <class Entry> void AddMenu::add(Section section, std::vector<Entry> Study::* list, Entry entry) {
    Study study = session_.document().study();
    entry.name = unusedName(entry.name, takenNames(study, section));
    const bool hadModels = !study.models.empty();
    (study.*list).push_back(std::move(entry));
    if (section == Section::models)
        adaptToModels(study, hadModels);
    const StudyItem item{.section = section, .index = count(study.*list) - 1};
    session_.document().edit(fill(Tr::tr("Add %1"), describe(study, item)), study);
    Q_EMIT added(item, false);
}

void AddMenu::listAnalyses() {
    QMenu* fits = addMenu(Tr::tr("Analysis: Which Model Fits?"));
    QMenu* apart = addMenu(Tr::tr("Analysis: Can It Tell These Apart?"));
    QMenu* where = addMenu(Tr::tr("Analysis: Where in the Brain?"));
    const auto offer = [this](QMenu* menu, const QString& label, const Analysis& analysis) {
        menu->addAction(label, this,
                        [=, this] {
                            add(Section::analyses, &Study::analyses, analysis);
                            if (analysis.searchlight.radius)
                                session_.changeView([](View& view) { view.page = Page::searchlight; });
                            else if (methodOf(analysis).fitsTrials)
                                session_.changeView([](View& view) { view.page = Page::classes; });
                        })
            ->setObjectName("add." + analysis.name);
    };
    constexpr double usualRadius = 9;
    for (const MethodKeys& method : declaredMethods()) {
        const Analysis analysis{.name = method.name, .method = method.name};
        const Method& kind = methodOf(analysis);
        offer(kind.ownModels != nullptr ? apart : fits, method.label, analysis);
        if (kind.null == Null::rescoring || kind.ownModels != nullptr)
            offer(where, fill(Tr::tr("Searchlight: %1"), method.label),
                  {.name = method.name + "-map", .method = method.name, .searchlight = {.radius = usualRadius}});
    }
}

void AddMenu::addTextModel(const Model& model) {
    add(Section::models, &Study::models, readingText(model, session_.workspace()->stimulusColumns()));
}

QString AddMenu::freshOutput(const QString& stem, const QString& ending) {
    const QString& study = session_.document().path();
    const QDir folder(study.isEmpty() ? QDir::currentPath() : ownFolder(study));
    QString name = stem + '.' + ending;
    for (int number = 2; folder.exists(name); ++number)
        name = fill("%1%2.%3", stem, number, ending);
    return folder.filePath(name);
}

void AddMenu::build(const BuilderDialog::Builder& builder) {
    auto* dialog = new BuilderDialog(builder, session_.document().folder(), parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] { add(Section::models, &Study::models, dialog->model()); });
    dialog->show();
}

void AddMenu::addImageModel() {
    const QString images = QFileDialog::getExistingDirectory(
        parentWidget(), Tr::tr("Choose the folder that has a folder of images for each word"));
    const QString network =
        images.isEmpty()
            ? images
            : QFileDialog::getOpenFileName(parentWidget(), Tr::tr("Choose the image network"), {}, "ONNX (*.onnx)");
    if (!network.isEmpty())
        add(Section::models, &Study::models,
            Model{.name = QFileInfo(network).baseName(), .images = {images}, .network = {network}});
}

void AddMenu::listColumns(QMenu* menu) {
    menu->clear();
    const std::shared_ptr<const Dataset> data = session_.workspace()->data;
    const std::optional<Table>* table =
        data ? data->stories.empty() ? &data->stimuli : &data->stories[0].transcript->table : nullptr;
    if (table != nullptr && *table && !session_.outdated()) {
        for (const int column : data->stories.empty() ? (*table)->valueColumns() : indices((*table)->columns())) {
            const QString name = (*table)->header()[column];
            if (!name.isEmpty() && (!data->stories.empty() || session_.workspace()->stimulusColumns().contains(name)))
                menu->addAction(QString(name).replace('&', "&&"), this, [=, this] {
                    add(Section::models, &Study::models, Model{.name = name, .column = name});
                });
        }
    }
    menu->setEnabled(!menu->isEmpty());
}

} // namespace voxicon
