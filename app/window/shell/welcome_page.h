#pragma once

#include <QFrame>

namespace voxicon {

class FileMenu;

/// The ways to begin: the demo, recent studies, templates and lessons.
class WelcomePage : public QFrame {
public:
    explicit WelcomePage(FileMenu& files);

protected:
    void showEvent(QShowEvent* event) override;

private:
    FileMenu& files_;
    QWidget* content_ = nullptr;
};

} // namespace voxicon
