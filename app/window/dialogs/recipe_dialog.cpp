#include "app/window/dialogs/recipe_dialog.h"

#include "widgets/banner.h"
#include "widgets/property_editor.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace voxicon {

void showForm(const RecipeForm& form, QWidget* parent, const std::function<void()>& then) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(form.title);
    dialog->resize(620, 200 + 30 * static_cast<int>(form.fields().size()));
    auto* editor = new PropertyEditor;
    auto* card = new QFrame;
    styleAsCard(card);
    (new QVBoxLayout(card))->addWidget(editor);
    auto* problem = named(new Banner, "outcome", Tr::tr("Problem"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("accept");
    QLabel* explanation = makeLabel(form.explanation, "muted", true);
    explanation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(explanation);
    column->addWidget(card, 1);
    column->addWidget(problem);
    column->addWidget(buttons);
    editor->setFields(form.fields(), form.folder);
    QObject::connect(editor, &PropertyEditor::edited, dialog, [=](const QStringList& keys, const QVariant& value) {
        try {
            form.change(keys, value);
            editor->setFields(form.fields(), form.folder);
        } catch (const Error& error) {
            editor->showError(keys, asSentence(error.message));
        }
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        try {
            form.check();
            dialog->accept();
        } catch (const Error& error) {
            problem->showMessage(Banner::Tone::error, asSentence(error.message));
        }
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, then);
    dialog->open();
}

} // namespace voxicon
