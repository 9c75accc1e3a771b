-- Fails the statement that calls it. The fence uses it to undo a stale worker's writes.
CREATE FUNCTION "reembed"."require"(condition boolean, message text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF condition IS NOT TRUE THEN
    RAISE EXCEPTION '%', message;
  END IF;
END
$$;
--> statement-breakpoint
CREATE VIEW "reembed"."models" AS
SELECT collection,
  settings -> 'embedding' ->> 'model' AS model,
  (settings -> 'embedding' ->> 'dimensions')::int AS dimensions,
  settings -> 'embedding' ->> 'queryPrefix' AS query_prefix,
  requires_tenant
FROM "reembed"."indexes" WHERE state = 'live';
--> statement-breakpoint
-- Room on each page keeps a burst's updates off the indexes.
ALTER TABLE "reembed"."ledger" SET (fillfactor = 70);
--> statement-breakpoint
ALTER TABLE "reembed"."history" SET (fillfactor = 80);
