#pragma once

#include "app/session/session.h"
#include "core/methods/classify/classes.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace voxicon {

/// The column whose values the leading classification tells apart, and a tick and a count for each value.
class ClassChooser : public QWidget {
public:
    explicit ClassChooser(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void list(std::vector<ClassChoice> choices);
    void takeTicks();
    void edit(const std::function<void(Analysis&)>& change);

    Session& session_;
    QComboBox* column_;
    QListWidget* list_;
    std::vector<ClassChoice> choices_;
};

/// Null unless the details are about a classification.
[[nodiscard]] const Analysis* leadingClassification(const Session& session, const Study& study);

/// Shows the classes of the study's first classification, which it adds if there is none. `instead` may name an
/// analysis that cannot run, which then becomes the classification.
void showClassification(Session& session, std::optional<int> instead = {});

} // namespace voxicon
