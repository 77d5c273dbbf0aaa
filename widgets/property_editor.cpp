#include "widgets/property_editor.h"

#include "core/base/matrix.h"
#include "widgets/field_text.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace voxicon {

PropertyEditor::PropertyEditor() {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PropertyEditor::setFields(std::vector<Field> fields, const QDir& folder) {
    const bool same = std::ranges::equal(fields, fields_, {}, &Field::setting, &Field::setting);
    fields_ = std::move(fields);
    folder_ = folder;
    if (!same)
        rebuild();
    for (int index = 0; index < count(rows_); ++index) {
        rows_[index].show(fields_[index].value);
        form_->setRowVisible(rows_[index].error, false);
    }
}

void PropertyEditor::showError(const QStringList& keys, const QString& message) {
    for (int index = 0; index < count(rows_); ++index) {
        if (fields_[index].keys == keys) {
            rows_[index].error->setText(message);
            form_->setRowVisible(rows_[index].error, true);
        }
    }
}

void PropertyEditor::rebuild() {
    // One of the old controls may be sending the edit that led here.
    if (QWidget* old = widget()) {
        for (QObject* control : old->findChildren<QObject*>())
            disconnect(control, nullptr, this, nullptr);
        takeWidget()->deleteLater();
    }
    auto* page = new QWidget;
    form_ = new QFormLayout(page);
    form_->setContentsMargins(0, 0, 4, 0);
    form_->setVerticalSpacing(4);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    rows_.clear();
    for (const Field& field : fields_) {
        Row& row = rows_.emplace_back();
        using enum Setting::Type;
        const Setting::Type type = field.setting->type;
        QWidget* control = type == choice ? makeChoice(field, row)
                           : type == flag ? makeFlag(field, row)
                                          : makeLine(field, row);
        named(control, field.keys.join('.'), field.setting->label)->setToolTip(plainTip(field.setting->help));
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QLabel* label = makeLabel(field.setting->label, "muted");
        label->setToolTip(control->toolTip());
        if (type == choice && control->sizeHint().width() > 8 * fontMetrics().height()) { // too long to stand beside it
            form_->addRow(label);
            form_->addRow(control);
        } else {
            form_->addRow(label, type == file || type == files ? withBrowseButton(control, field) : control);
        }
        row.error = makeLabel({}, "error", true);
        row.error->setObjectName(control->objectName() + ".error");
        form_->addRow(row.error);
    }
    setWidget(page);
}

QWidget* PropertyEditor::makeChoice(const Field& field, Row& row) {
    auto* box = new QComboBox;
    if (field.setting->isOptional)
        box->addItem(Tr::tr("Default"));
    for (const Choice& choice : field.setting->choices)
        box->addItem(choice.label, choice.name);
    connect(box, &QComboBox::activated, this, [=, this] { Q_EMIT edited(field.keys, box->currentData()); });
    row.show = [box](const QVariant& value) { box->setCurrentIndex(std::max(0, box->findData(value.toString()))); };
    return box;
}

QWidget* PropertyEditor::makeFlag(const Field& field, Row& row) {
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this, [=, this](bool checked) { Q_EMIT edited(field.keys, checked); });
    row.show = [box](const QVariant& value) { box->setChecked(value.toBool()); };
    return box;
}

QWidget* PropertyEditor::makeLine(const Field& field, Row& row) {
    auto* line = new QLineEdit;
    line->setMaxLength(std::numeric_limits<int>::max());
    const QString example = fieldPlaceholder(*field.setting);
    line->setPlaceholderText(example.isEmpty() && field.setting->type == Setting::Type::file ? field.setting->help
                                                                                             : example);
    const Setting::Type type = field.setting->type;
    connect(line, &QLineEdit::editingFinished, this, [=, this] {
        if (!line->isModified())
            return;
        line->setModified(false);
        Q_EMIT edited(field.keys, fieldValue(type, line->text(), folder_));
    });
    row.show = [=, this](const QVariant& value) {
        line->setText(fieldText(type, value, folder_));
        if (type != Setting::Type::file && type != Setting::Type::files)
            line->setCursorPosition(0);
    };
    return line;
}

QWidget* PropertyEditor::withBrowseButton(QWidget* line, const Field& field) {
    auto* button = named(new QToolButton, line->objectName() + ".browse", Tr::tr("Choose a file"));
    button->setText("…");
    connect(button, &QToolButton::clicked, this, [=, this] {
        const bool several = field.setting->type == Setting::Type::files;
        QFileDialog dialog(this, field.setting->label, folder_.path());
        if (several)
            dialog.setFileMode(QFileDialog::ExistingFiles);
        else if (field.setting->isFolder)
            dialog.setFileMode(QFileDialog::Directory);
        else
            dialog.setFileMode(field.setting->isOutput ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
        dialog.setAcceptMode(field.setting->isOutput ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
        if (dialog.exec() == QDialog::Accepted)
            Q_EMIT edited(field.keys,
                          several ? QVariant(dialog.selectedFiles()) : QVariant(dialog.selectedFiles().constFirst()));
    });
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(line, 1);
    row->addWidget(button);
    return both;
}

} // namespace voxicon
