#pragma once

#include "core/pipeline/editing.h"

#include <QScrollArea>

class QFormLayout;
class QLabel;

namespace voxicon {

/// A form for the settings of one entry, made from their declaration.
class PropertyEditor : public QScrollArea {
    Q_OBJECT

public:
    PropertyEditor();

    /// The same settings as before keep their controls, and so the keyboard focus.
    void setFields(std::vector<Field> fields, const QDir& folder);

    /// Shows `message` under the setting at `keys` until the fields are set again.
    void showError(const QStringList& keys, const QString& message);

Q_SIGNALS:
    void edited(const QStringList& keys, const QVariant& value);

private:
    struct Row {
        std::function<void(const QVariant&)> show;
        QLabel* error = nullptr;
    };

    void rebuild();
    QWidget* makeChoice(const Field& field, Row& row);
    QWidget* makeFlag(const Field& field, Row& row);
    QWidget* makeLine(const Field& field, Row& row);
    QWidget* withBrowseButton(QWidget* line, const Field& field);

    std::vector<Field> fields_;
    std::vector<Row> rows_;
    QFormLayout* form_ = nullptr;
    QDir folder_;
};

} // namespace voxicon
