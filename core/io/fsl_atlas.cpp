#include "core/io/fsl_atlas.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/files.h"

#include <QFileInfo>
#include <QXmlStreamReader>

namespace voxicon {

FslAtlas readFslAtlas(const QString& path) {
    return inFile(path, [&] {
        FslAtlas atlas;
        const auto takeImage = [&](QString& image, const QString& name) {
            for (const char* ending : {".nii.gz", ".nii", ""})
                if (const QFileInfo file(QFileInfo(path).absolutePath() + '/' + name + ending);
                    image.isEmpty() && file.isFile())
                    image = file.absoluteFilePath();
        };
        QXmlStreamReader xml(readBytes(path, limits::studyBytes));
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const int index = xml.attributes().value("index").toInt();
            if (xml.name() == u"type")
                atlas.probabilistic = !xml.readElementText().trimmed().startsWith("label", Qt::CaseInsensitive);
            else if (xml.name() == u"imagefile")
                takeImage(atlas.image, xml.readElementText().trimmed());
            else if (xml.name() == u"summaryimagefile")
                takeImage(atlas.summary, xml.readElementText().trimmed());
            else if (xml.name() == u"label")
                atlas.names[index] = xml.readElementText().simplified();
        }
        if (xml.hasError())
            throw Error(fill(Tr::tr("line %1: %2"), xml.lineNumber(), xml.errorString()));
        if (atlas.summary.isEmpty() || atlas.names.empty())
            throw Error(Tr::tr("it has no labels, or the images that it names are not beside it"));
        return atlas;
    });
}

} // namespace voxicon
